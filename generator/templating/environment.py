"""Jinja, set up to find our templates and to drop their indentation."""

import re
from collections.abc import Callable

import jinja2

from generator.project.paths import BUILT_IN, TEMPLATES, Paths
from generator.templating.files import BUILT_IN_PREFIX
from generator.templating.filters import FILTERS

_INDENTATION = re.compile(r"(?ims)^[ \t]+|(<(pre|textarea)[\s>{].*?(?:</\2|\Z))")
"""Its group is an element whose spaces show, and is put back."""


class _UnindentingLoader(jinja2.FileSystemLoader):
    """Drops HTML's indentation as it is read, so that it adds nothing to a page's size."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        if template.endswith(".html"):
            source = _INDENTATION.sub(r"\1", source)
        return source, path, is_current


class _Environment(jinja2.Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A template that names itself means the built-in one that it shadows."""
        return f"{BUILT_IN_PREFIX}/{template}" if template == parent else template


def make_environment(paths: Paths) -> jinja2.Environment:
    folders = {root: root / TEMPLATES for root in paths.folders}
    shipped = [folder for root, folder in folders.items() if root != paths.root or root == BUILT_IN]
    in_force = _UnindentingLoader([*folders.values()], "utf-8-sig")
    built_in = jinja2.PrefixLoader({BUILT_IN_PREFIX: _UnindentingLoader(shipped, "utf-8-sig")})
    environment = _Environment(
        loader=jinja2.ChoiceLoader([in_force, built_in]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="handouts-%s.cache"),
    )
    environment.filters.update(FILTERS)
    return environment
