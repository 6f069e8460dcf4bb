"""The files of templates/ that are in force, and warnings about those that do nothing."""

from collections.abc import Iterator
from pathlib import Path

import jinja2
from jinja2 import nodes

from generator.base.errors import Problem
from generator.base.text import closest, unknown
from generator.pdf.fonts import BUILT_IN_FONTS
from generator.project.paths import BUILT_IN, TEMPLATES, Paths, files_under
from generator.project.unused import unused
from generator.project.yaml.reading import read_text
from generator.templating.styles import system_styles

BUILT_IN_PREFIX = "built-in"
"""A template of the project's own can name the one that it shadows as built-in/NAME."""
_TEXTS = (".html", ".svg", ".css")


class TemplateFiles:
    """Every file, by its path inside templates/. In a clone they all count as built in."""

    def __init__(self, paths: Paths) -> None:
        self.built_in: dict[str, Path] = {}
        self.own: dict[str, Path] = {}
        self.texts: dict[str, str] = {}
        """Of the templates, drawings and style sheets in force."""
        all_texts = []
        for root in reversed(paths.folders):
            folder = root / TEMPLATES
            relpath = paths.relpath(folder)
            layer = self.own if root == paths.root != BUILT_IN else self.built_in
            for path in files_under(folder):
                name = path.as_posix().removeprefix(f"{folder.as_posix()}/")
                layer[name] = path
                if name.endswith(_TEXTS):
                    self.texts[name] = read_text(path, f"{relpath}/{name}")
                    all_texts.append(self.texts[name])
        self.in_force = self.built_in | self.own
        everything = "".join(all_texts)
        self.named = {
            name: path
            for name, path in sorted(self.in_force.items())
            if not name.endswith(".html") and name in everything
        }
        """Those that some text names. Any other picture may be private, and is never published."""


def _used_endings(tree: nodes.Template) -> Iterator[str]:
    """How the names of the templates that it uses end. A name may be put together at run time."""
    for use in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        for part in use.find_all(nodes.Const):
            if isinstance(part.value, str) and "." in part.value:
                yield part.value


def _unused_parts(tree: nodes.Template, parent: nodes.Template, relpath: str) -> Iterator[Problem]:
    """Warnings for what Jinja ignores: a block that the parent lacks, or a macro that it has."""
    blocks = [block.name for block in parent.find_all(nodes.Block)]
    macros = {macro.name for macro in parent.find_all(nodes.Macro)}
    called = {name.name for name in tree.find_all(nodes.Name)}
    for part in tree.body:
        if isinstance(part, nodes.Block) and part.name not in blocks:
            if not parent.find(nodes.Extends):
                yield Problem(unknown("block", part.name, blocks), relpath, part.lineno)
        elif isinstance(part, nodes.Macro) and (part.name in macros or part.name not in called):
            remedy = "copy the whole template and edit it there"
            if blocks:
                remedy = f"override one of the blocks {', '.join(blocks)}, or {remedy}"
            message = f'the macro "{part.name}" is never used in place of the built-in; {remedy}'
            yield Problem(message, relpath, part.lineno)


def unused_files(
    files: TemplateFiles, jinja: jinja2.Environment, paths: Paths
) -> Iterator[Problem]:
    """A warning for each file of the project's own, or part of one, that has no effect."""

    def parse(path: Path) -> nodes.Template:
        try:
            return jinja.parse(read_text(path, paths.relpath(path)))
        except jinja2.TemplateSyntaxError:
            return nodes.Template([])  # It is reported, with its line, when it is used.

    if not files.own:
        return
    trees = {name: parse(path) for name, path in files.own.items() if path.suffix == ".html"}
    endings = tuple(ending for tree in trees.values() for ending in _used_endings(tree))
    known = [*files.built_in, *(f"fonts/{face}.ttf" for face in BUILT_IN_FONTS)]
    used = {*known, *files.named}
    used.update(*(system_styles(name, files.own) for name in known))
    for name, path in files.own.items():
        if name not in used and not name.endswith(endings):
            yield unused(path, closest(name, known), paths)
        elif name in trees and name in files.built_in:
            extends = trees[name].find(nodes.Extends)
            parent = getattr(extends.template, "value", "") if extends else ""
            if parent.removeprefix(f"{BUILT_IN_PREFIX}/") == name:
                built_in = parse(files.built_in[name])
                yield from _unused_parts(trees[name], built_in, paths.relpath(path))
