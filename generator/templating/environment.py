"""Jinja, set up to find our templates and to drop their indentation."""

import re
from collections.abc import Iterator
from typing import Any

import jinja2
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup, escape

from generator.project.paths import BUILT_IN, TEMPLATES, Paths
from generator.templating.files import BUILT_IN_PREFIX
from generator.templating.filters import FILTERS

_SHOWS_SPACES = re.compile(r"<(pre|textarea)\b", re.IGNORECASE)
_INDENTATION = re.compile(r"^[ \t]+", re.MULTILINE)
_NEEDLESS_NEWLINE = re.compile(r"(<(?:/?t[dhr]|p|h\d|li|div)\b[^<>]*>)\n|\n(?=</(?:td|p|h\d|li)>)")
"""Between a table's cells, or just inside a block. The group is a tag, and is put back."""
_SPECIAL = re.compile("[&<>'\"]")
_CACHE_FILES = "handouts-v4-%s.cache"
"""Jinja knows a compiled template only by its source: renumber these if a class here changes."""


class _Unindent(Extension):
    """Drops the layout of HTML's source as it is compiled, so that it adds nothing to a page.

    A template that has an element whose spaces show keeps them.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if (name or "").endswith(".html") and not _SHOWS_SPACES.search(source):
            return _INDENTATION.sub("", source)
        return source

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """Newlines are dropped only from tokens, so that errors keep their line numbers."""
        is_tidied = (stream.name or "").endswith(".html")
        for token in stream:
            is_tidied = is_tidied and not _SHOWS_SPACES.search(str(token.value))
            if is_tidied and token.type == "data":
                token = token._replace(value=_NEEDLESS_NEWLINE.sub(r"\1", token.value))
            yield token


class _Compiler(CodeGenerator):
    """Has a template escape each value by `_Environment.escaped`."""

    def _output_child_pre(self, node: Any, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("environment.escaped(")
        else:
            super()._output_child_pre(node, frame, finalize)


class _Environment(jinja2.Environment):
    code_generator_class = _Compiler

    def escaped(self, value: object) -> str:
        """What `{{ value }}` writes. Most need no escaping, and a `Markup` is slow to make."""
        if type(value) is Markup or (type(value) is str and not _SPECIAL.search(value)):
            return value
        return str(value) if type(value) is int else escape(value)

    def join_path(self, template: str, parent: str) -> str:
        """A template that names itself means the built-in one that it shadows."""
        return f"{BUILT_IN_PREFIX}/{template}" if template == parent else template


def make_environment(paths: Paths) -> jinja2.Environment:
    folders = {root: root / TEMPLATES for root in paths.folders}
    shipped = [folder for root, folder in folders.items() if root != paths.root or root == BUILT_IN]
    in_force = jinja2.FileSystemLoader([*folders.values()], "utf-8-sig")
    built_in = jinja2.FileSystemLoader(shipped, "utf-8-sig")
    environment = _Environment(
        loader=jinja2.ChoiceLoader([in_force, jinja2.PrefixLoader({BUILT_IN_PREFIX: built_in})]),
        extensions=[_Unindent],
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=_CACHE_FILES),
    )
    environment.filters.update(FILTERS)
    return environment
