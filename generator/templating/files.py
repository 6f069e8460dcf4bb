"""The files of templates/ that are in force, and those of a project's own that do nothing."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from generator.base.errors import Problem
from generator.base.text import closest, unknown
from generator.pdf.fonts import BUILT_IN_FONTS
from generator.project.paths import BUILT_IN, TEMPLATES, Paths, files_under
from generator.project.unused import unused
from generator.project.yaml.reading import read_text

_TEXTS = (".html", ".svg", ".css")


class TemplateFiles(NamedTuple):
    built_in: dict[str, Path]
    own: dict[str, Path]
    """In a clone the built-in files are the project's, and there are none of these."""
    named: dict[str, Path]
    """The style sheets, pictures and so on that some template or style sheet names."""

    @property
    def in_force(self) -> dict[str, Path]:
        return self.built_in | self.own


def _under(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in files_under(folder)}


def find_files(paths: Paths) -> TemplateFiles:
    built_in = _under(BUILT_IN / TEMPLATES)
    own = _under(paths.root / TEMPLATES) if paths.root != BUILT_IN else {}
    texts = [path for path in (*built_in.values(), *own.values()) if path.suffix in _TEXTS]
    everything = "".join(read_text(path, paths.relpath(path)) for path in texts)
    # A picture that nothing names may be private, so it is never copied to the site.
    named = {
        name: path
        for name, path in sorted((built_in | own).items())
        if path.suffix != ".html" and name in everything
    }
    return TemplateFiles(built_in, own, named)


def _endings_named(tree: nodes.Template) -> Iterator[str]:
    """Of the templates that it uses; a name may be put together as the page is made."""
    for use in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        for part in use.find_all(nodes.Const):
            if isinstance(part.value, str) and "." in part.value:
                yield part.value


def _idle_parts(tree: nodes.Template, parent: nodes.Template, relpath: str) -> Iterator[Problem]:
    """Jinja passes in silence over a block that the parent lacks, and a macro that it has."""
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


def idle(files: TemplateFiles, environment: jinja2.Environment, paths: Paths) -> Iterator[Problem]:
    """A warning for each file of the project's own, or part of one, that has no effect."""

    def parsed(path: Path) -> nodes.Template:
        try:
            return environment.parse(read_text(path, paths.relpath(path)))
        except jinja2.TemplateSyntaxError:
            return nodes.Template([])  # It is named, with its line, when it is used.

    trees = {name: parsed(path) for name, path in files.own.items() if path.suffix == ".html"}
    endings = tuple(ending for tree in trees.values() for ending in _endings_named(tree))
    known = [*files.built_in, *(f"fonts/{face}.ttf" for face in BUILT_IN_FONTS)]
    for name, path in files.own.items():
        if name not in (*known, *files.named) and not name.endswith(endings):
            yield unused(path, closest(name, known), paths)
        elif name in trees and name in files.built_in:
            extends = trees[name].find(nodes.Extends)
            parent = getattr(extends.template, "value", "") if extends else ""
            if parent.removeprefix("built-in/") == name:
                yield from _idle_parts(
                    trees[name], parsed(files.built_in[name]), paths.relpath(path)
                )
