"""Where a YAML collection's entries and comments stand, and how to lay them out in a new order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import yaml

from generator.base.text import spliced
from generator.base.yaml_nodes import is_block, is_empty
from generator.project.yaml.reading import as_parsed

_FILLER = re.compile(r"(?:\s|#.*)*")
_LEAD_IN = re.compile(r"(?:&\S+)?" + _FILLER.pattern)
_COMMENT = re.compile(r"#[^\r\n]*")
_COMMENT_BESIDE = re.compile(r"[ \t]+#[^\r\n]*")
_COMMENT_BELOW = re.compile(r"\r?\n([ \t]*)#[^\r\n]*")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Kept(NamedTuple):
    """An entry that the file has: its place in the collection, and the changes within it."""

    place: int
    splices: Sequence[Splice] = ()


class Added(NamedTuple):
    """A new entry, as each style of collection would have it."""

    block: list[str]
    flow: str


Entry = Kept | Added
_OPENING = -1
"""The place of the opening bracket, among a collection's entries."""


class _EditingLoader(yaml.BaseLoader):
    """The pure-Python parser, because its marks count characters as Python does."""

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        # Or an alias would seem to stand where its anchor does.
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode("", f"*{alias.anchor}", alias.start_mark, alias.end_mark)


def _entry_ends(node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    """The first and last node of each entry."""
    return [one if isinstance(one, tuple) else (one, one) for one in node.value]


class YamlText:
    """A file's text and its nodes, from which changes are worked out as splices."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._parsed = as_parsed(text)
        documents = yaml.compose_all(self._parsed, _EditingLoader)
        self.root = next(node for node in documents if isinstance(node, yaml.MappingNode))

    def spliced(self, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
        """The text, or a stretch of it, with these changes."""
        return spliced(self.text, sorted(splices, key=lambda splice: splice.start), start, end)

    def end(self, node: yaml.Node) -> int:
        """Where a value's own text stops: the parser's mark takes in the blank lines after it."""
        if is_block(node):
            return self.end(_entry_ends(node)[-1][1])
        start = node.start_mark.index
        return int(start + len(self.text[start : node.end_mark.index].rstrip()))

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end - (self.text[end - 1] == "\r")

    def indented(self, lines: Iterable[str], column: int) -> str:
        return "".join(self.newline + " " * column + line for line in lines)

    def replaced(self, node: yaml.Node, text: str) -> Splice:
        """Other text in a value's place. A comment after `|` or `>` is inside the value's marks."""
        start = node.start_mark.index
        is_folded = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
        if is_folded and (comment := _COMMENT.search(self.text, start, self.line_end(start))):
            text += f"  {comment[0]}"
        return Splice(start, self.end(node), text)

    def arrange(self, node: yaml.Node, entries: Sequence[Entry], nested: bool) -> Iterator[Splice]:
        """Makes a collection hold these entries, each kept one with the comments around it.

        Only those beside or inside an entry that goes are lost. `nested` is for within brackets.
        """
        kept = [entry for entry in entries if isinstance(entry, Kept)]
        added = [entry.flow for entry in entries if isinstance(entry, Added)]
        places = [*range(len(node.value))]
        all_stay = [entry.place for entry in kept] == places and kept == [*entries[: len(kept)]]
        splices = [splice for entry in kept for splice in entry.splices]
        if all_stay and not added:
            yield from splices
        elif is_block(node):
            yield self._rewrite_block(node, entries)
        elif all_stay and kept and not self._has_comments(node):
            end = self.end(_entry_ends(node)[-1][1])
            yield from [*splices, Splice(end, end, "".join(f", {text}" for text in added))]
        else:
            yield self._rewrite_flow(node, entries, nested)

    def _has_comments(self, node: yaml.Node) -> bool:
        """Whether a collection in brackets may have any but one after a single line."""
        start = node.start_mark.index
        end = self.line_end(self.end(node))
        return self.line_end(start) < end and "#" in self.text[start:end]

    def _past(self, pattern: re.Pattern[str], index: int) -> int:
        match = pattern.match(self._parsed, index)
        return match.end() if match else index

    def _comments_above(self, index: int, column: int) -> int:
        """Where the line ends that stands above an entry's line and its comments."""
        start = self.line_start(index)
        while start:
            above = self.line_start(start - 1)
            line = self._parsed[above:start]
            if not above or (line.strip() and not line[: column + 1].lstrip().startswith("#")):
                return self.line_end(above)
            start = above
        return 0

    def _comments_below(self, index: int, column: int) -> int:
        """Where an entry's line ends, with the deeper comments that carry on from it."""
        end = self.line_end(index)
        while (below := _COMMENT_BELOW.match(self._parsed, end)) and len(below[1]) > column:
            end = below.end()
        return end

    def _rewrite_block(self, node: yaml.Node, entries: Sequence[Entry]) -> Splice:
        first = self._past(_LEAD_IN, node.start_mark.index)
        margin = self._parsed[self.line_start(first) : first].lstrip("\ufeff")
        column = len(margin)
        # It may start the file, or share its first line with the dash of the item that it is.
        has_own_line = bool(self.line_start(first)) and not margin.strip()
        starts = [self._comments_above(first, column) if has_own_line else first]
        starts += [self._comments_below(self.end(last), column) for _, last in _entry_ends(node)]

        def written(entry: Entry) -> str:
            if isinstance(entry, Added):
                return self.indented(entry.block, column)
            start = starts[entry.place]
            opening = self.indented([""], column) if start == first else ""
            return opening + self.spliced(entry.splices, start, starts[entry.place + 1])

        staying = {entry.place for entry in entries if isinstance(entry, Kept)}
        queue = map(written, entries)
        parts = []
        for place, (_, last) in enumerate(_entry_ends(node)):
            if place not in staying and is_empty(last):
                parts.append(written(Kept(place)))
                continue
            if place not in staying:
                # A comment on a line of its own may be about any of its neighbours.
                comments = [
                    *_COMMENT.findall(self.text, starts[place], self._past(_FILLER, starts[place])),
                    *_COMMENT.findall(self.text, self.line_end(self.end(last)), starts[place + 1]),
                ]
                parts.append(self.indented(comments, column))
            parts.append(next(queue, ""))
        text = "".join([*parts, *queue])
        return Splice(starts[0], starts[-1], text if has_own_line else text.lstrip())

    def _rewrite_flow(self, node: yaml.Node, entries: Sequence[Entry], nested: bool) -> Splice:
        start = self._past(_LEAD_IN, node.start_mark.index) + 1
        end = self.end(node)
        closing = self.text[end - 1]
        spans = [(first.start_mark.index, self.end(last)) for first, last in _entry_ends(node)]
        staying = {entry.place for entry in entries if isinstance(entry, Kept)}

        def written(entry: Entry) -> str:
            if isinstance(entry, Added):
                return entry.flow
            return self.spliced(entry.splices, *spans[entry.place])

        if not self._has_comments(node):
            return Splice(start, end - 1, ", ".join(map(written, entries)))
        after = None if nested else _COMMENT_BESIDE.match(self.text, end)
        if after and staying and self.line_end(spans[max(staying)][1]) == after.end():
            end = after.end()  # It is beside an entry, though past the closing bracket.
        above, beside = self._comments_among(spans, staying, start, end)
        lines = []
        for slot in range(max(len(spans), len(entries))):
            if slot not in staying and slot < len(spans):
                lines += above[slot]
            for entry in entries[slot : slot + 1]:
                if isinstance(entry, Kept):
                    lines += above[entry.place]
                    lines.append(f"{written(entry)},{beside.get(entry.place, '')}")
                else:
                    lines.append(f"{written(entry)},")
        lines += [*above[-1], closing]
        opening_line = self._parsed[self.line_start(start) : start]
        column = len(opening_line) - len(opening_line.lstrip(" -")) + 2
        return Splice(start, end, beside.get(_OPENING, "") + self.indented(lines, column))

    def _comments_among(
        self, spans: list[tuple[int, int]], staying: set[int], start: int, end: int
    ) -> tuple[list[list[str]], dict[int, str]]:
        """The comments in brackets: above each entry and the closing bracket, and beside each."""
        above: list[list[str]] = [[] for _ in range(len(spans) + 1)]
        beside = {}
        gaps = zip([start, *(e for _, e in spans)], [*(s for s, _ in spans), end], strict=True)
        for place, gap in enumerate(gaps):
            for comment in _COMMENT.finditer(self.text, *gap):
                line = self.line_start(comment.start())
                on_its_line = [n for n in range(place) if spans[n][1] > line]
                on_its_line += [_OPENING] if line < start else []
                # One that follows several entries goes with the last that stays.
                if owners := (staying | {_OPENING}).intersection(on_its_line):
                    beside[max(owners)] = f"  {comment[0]}"
                elif not on_its_line:
                    above[place].append(comment[0])
        return above, beside
