"""Prose that is marked as secret: a section under "## GM only", words after "Secret:", ||this||."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from generator.base.text import indent_of
from generator.markup.private.callouts import ITEM, continues, lead_of
from generator.markup.private.labels import TELLING, Secrecy, lead_secrecy, secrecy, title_secrecy
from generator.markup.private.passage import MASK, Passage

_DEFINITION = re.compile(
    r"^ {0,3}\[(?:\^[^\[\]\n]+\]:.*|([^\[\]\n]+)\]: *\S+(?: +[\"'(].*)? *)$", re.MULTILINE
)
_LINK = re.compile(
    r"\[\[[^\[\]\n]*+\]\]|\[(?P<name>[^\[\]\n]*+)\](?P<to>\([^()\n]*+\)|\[[^\[\]\n]*+\])?"
    r"|\ufdd1\d+\ufdd2"  # One that has been set aside.
)
_HEADING = re.compile(r"(#{1,6})[ \t]|(#{2,6})(?=\w)|<[hH]([1-6])[^<>]*>")
_UNDERLINE = re.compile(r" {0,3}(=+|-+) *")
_WORD = re.compile(r"\w")
_MORE = re.compile(r"[^\s*_=:.)\]]")
_BELOW_ANY_HEADING = 7
_LEAD_IN = re.compile(
    r"""(?<![\w*=#/'’-])(?=
    (?P<open>[*_=]{0,3}+|<\w{1,6}>)(?P<label>[^\W\d_][\w'’& -]{1,40}?)(?:\ \([^()]{0,60}\))?
    (?P<close>(?:[*_=]{0,3}+|</\w{1,6}>)(?:\ ?:(?!//)|\ -+\ |\ ?[\u2013\u2014])
      |[.!]?(?:[*_=]{1,3}+|</\w{1,6}>)[.!]?|[.!]|\ *$))""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"(?:[.!?;][\"'”’)*_]*\s|[(\[|>\0])\s*$")
_PLAIN_WORD = re.compile(r"\b(?!(?:the|a|his|her|its|your|my|our|their|this|of)\b)[a-z]\w*,? $")
_STAMP = re.compile(
    r"\[(?P<square>[^\[\]]{2,40})\]|\((?P<round>[^()]{2,40})\)|(?<!\S)#(?P<tag>[\w/-]{2,40})"
    r"|\{:? ?\.(?P<style>[^{}]{2,40})\}"
)
# What is left of a heading, a box's title or a table once a one-line field has lost its newlines.
_FOLDED = re.compile(r"\S +(?:#{1,6}|title:|> \[![\w-]+\]) +(\S+)( \S+)?|\| ?([^|]{2,40})(?=\|)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: >]+")
_SPOILER = re.compile(r"\|\|(?!\|)(.+?)(?:(?P<end>(?<=\S)\|\||\|\|(?!\w))|\Z)", re.DOTALL)


def _without_links(text: str) -> str:
    """The text with its links blanked out: their words name their targets, and label nothing."""
    defined = {name.lower() for name in _DEFINITION.findall(text)}

    def blank(link: re.Match[str]) -> str:
        is_link = link["name"] is None or link["to"] or link["name"].lower() in defined - {""}
        return "x" * len(link[0]) if is_link else link[0]

    return _LINK.sub(blank, text)


def _indent(line: str) -> int:
    return indent_of(line.expandtabs(4))


def _cells(row: str) -> list[str]:
    return row[len(lead_of(row)) :].rstrip().removeprefix("|").removesuffix("|").split("|")


def _doubt(label: str, level: Secrecy) -> str:
    return "" if level is Secrecy.CERTAIN else label.replace(MASK, "").strip(" #")[:40]


def _bracket_end(text: str, start: int, limit: int) -> int:
    """Just past the bracket that closes the one at `start`."""
    depth = 0
    brackets = re.compile(r"[()]" if text[start] == "(" else r"[\[\]]")
    for bracket in brackets.finditer(text, start, limit):
        depth += 1 if bracket[0] in "([" else -1
        if not depth:
            return bracket.end()
    return limit


def _is_lead_in(found: re.Match[str], before: str, *, is_alone: bool, is_wrapped: bool) -> bool:
    """Whether words label what follows. The less they are set off, the plainer they must be."""
    label, close = found.group("label", "close")
    level = lead_secrecy(label)
    is_first = not _WORD.search(before)
    starts_sentence = is_first or bool(_SENTENCE_END.search(before))
    if ":" in close:
        if is_first or (starts_sentence and label.isupper()):
            return True
        # In a one-line field, a capital may be all that is left of the start of a line.
        was_first = label[0].isupper() and bool(_PLAIN_WORD.search(before))
        return level >= Secrecy.LIKELY and (starts_sentence or was_first)
    if not starts_sentence or (is_first and is_wrapped and label.islower()):
        return False
    if found["open"] and is_alone:
        return True
    is_set_off = close.strip("*_=") if found["open"] else is_first and close.strip(".! ")
    return level >= (Secrecy.LIKELY if is_set_off else Secrecy.CERTAIN)


class _ProseScanner:
    """Finds the labelled passages of a text. Its lines are numbered from 0."""

    def __init__(self, text: str, without_code: str, public: list[int]) -> None:
        self.typed = text
        self.text = _without_links(text)
        self.lines = self.text.split("\n")
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self.without_code = without_code
        self.public = Counter(map(self._number, public))

    def _number(self, place: int) -> int:
        return bisect_right(self.starts, place) - 1

    def _stays_private(self, passage: Passage) -> bool:
        """Whether it is private. Each %%public%% on its line undoes one doubtful label."""
        if not passage.doubtful_label:
            return True
        number = self._number(passage.start)
        self.public[number] -= 1
        return self.public[number] < 0

    def _end(self, number: int) -> int:
        return self.starts[number + 1] - 1

    def _below(self, number: int) -> str:
        return self.lines[number + 1] if number + 1 < len(self.lines) else ""

    def _heading(self, number: int) -> tuple[int, str]:
        """The level and words of a line. The level is 0 if it is no heading."""
        line = self.lines[number]
        lead = lead_of(line)
        if marks := _HEADING.match(line, len(lead)):
            level = int(marks[3] or len(marks[1] or marks[2]))
            return level, re.sub(r"</?\w+>", " ", line[marks.end() :])
        underline = _UNDERLINE.fullmatch(self._below(number))
        if underline and line.strip() and not lead.strip():
            return (1 if "=" in underline[1] else 2), line
        return 0, ""

    def _section_end(self, first: int, level: int) -> int:
        lead = lead_of(self.lines[first])
        last = first
        boxes = 0
        for number in range(first + 1, len(self.lines)):
            line = self.lines[number]
            boxes += line.count("{{") - line.count("}}")
            if (">" in lead and not continues(line, lead)) or (boxes < 0 and line == "}}"):
                break
            typed = self.typed[self.starts[number] : self._end(number)]
            is_code = self.without_code.startswith(MASK, self.starts[number])
            is_nested = is_code or boxes > 0 or len(lead_of(line)) > len(lead)
            is_wrapped = not _HEADING.match(line, len(lead)) and self.lines[number - 1].strip()
            if 0 < self._heading(number)[0] <= level and not is_nested and not is_wrapped:
                break
            # Footnotes and the addresses of links gather at the foot, but serve the whole page.
            if line.strip() and not _DEFINITION.match(typed):
                last = number
        return self._end(last)

    def _paragraph_end(self, first: int) -> int:
        """Where it ends, with all that is indented under it and any list that it introduces."""
        lead = lead_of(self.lines[first])
        indent = _indent(self.lines[first])
        last = first
        for number in range(first + 1, len(self.lines)):
            line = self.lines[number]
            if ">" in lead:
                if not continues(line, lead):
                    break
            elif not line.strip():
                continue
            elif _indent(line) <= indent:
                starts_item = bool(ITEM.match(line.lstrip()))
                if starts_item and (ITEM.search(lead) or _indent(line) < indent):
                    break
                is_introduced = self.lines[last].rstrip("*_ ").endswith(":") or (
                    starts_item and bool(ITEM.search(lead_of(self.lines[last])))
                )
                if (number > last + 1 and not is_introduced) or line == "}}":
                    break
                if _HEADING.match(line.lstrip()):
                    break
            last = number
        return self._end(last)

    def _after_lead_in(self, number: int, found: re.Match[str]) -> Passage | None:
        if not (level := lead_secrecy(found["label"])):
            return None
        line = self.lines[number]
        start = self.starts[number]
        lead = lead_of(line)
        before = line[max(len(lead), found.start() - 40) : found.start()]
        is_first = not _WORD.search(before)
        is_alone = is_first and not _MORE.search(line, found.end("close"))
        is_bracketed = before.endswith(("(", "["))
        is_wrapped = number > 0 and self.lines[number - 1][-1:].isalpha() and not lead.strip()
        if not _is_lead_in(found, before, is_alone=is_alone, is_wrapped=is_wrapped):
            return None
        first = start + found.start()
        end = self._paragraph_end(number)
        if is_bracketed:
            first -= 1
            end = _bracket_end(self.text, first, end)
            # Emphasis around the brackets would be left as bare marks.
            while first and self.text[first - 1] + self.text[end : end + 1] in ("**", "__"):
                first -= 1
                end += 1
            if found["label"].isupper():  # "(GM: ...)" is never prose.
                level = Secrecy.CERTAIN
        elif line.startswith("|", len(lead)):
            end = self._end(number)
        elif is_first:
            item = ITEM.search(lead, lead.rfind(">") + 1)
            first = start + (item.start() if item else len(lead))
            if is_alone and not item:
                end = self._section_end(number, _BELOW_ANY_HEADING)
        return Passage(first, end, "labelled", doubtful_label=_doubt(found["label"], level))

    def _stamps(self, number: int) -> Iterator[str]:
        """Labels that do not show how much they cover."""
        line = self.lines[number]
        lead = lead_of(line)
        for stamp in _STAMP.finditer(line):
            is_first = stamp.start() <= len(lead) + 3
            if stamp["round"]:  # "A (secret) door" and "Dagger (hidden)" are prose.
                is_edge = is_first or stamp.end() >= len(line.rstrip(".*_ "))
                needed = Secrecy.LIKELY if is_edge else Secrecy.CERTAIN
            else:
                is_aside = stamp["square"] and not is_first and not stamp["square"].isupper()
                needed = Secrecy.LIKELY if is_aside else Secrecy.POSSIBLE
            if secrecy(stamp[0]) >= needed:
                yield stamp[0]
        has_table = re.search(r"\| ?:?-+:? ?\|", line)
        for folded in _FOLDED.finditer(line, len(lead)):
            words = folded[3] or folded[1]
            level = max(secrecy(words), secrecy(words + (folded[2] or "")))
            if level >= Secrecy.LIKELY and (folded[1] or has_table):
                yield words.strip()
        is_header = _TABLE_RULE.fullmatch(self._below(number))
        if is_header or line.startswith("|", len(lead)):
            cells = line[len(lead) :].strip("|").split("|")
            labels = cells if is_header else cells[:1]
            yield from (cell.strip() for cell in labels if secrecy(cell) >= Secrecy.LIKELY)

    def _without_empty_cells(self) -> str:
        """The text less the bars of rows that fit their tables, where "||" is an empty cell."""
        lines = []
        columns = 0
        for number, line in enumerate(self.lines):
            if _TABLE_RULE.fullmatch(below := self._below(number)):
                columns = len(_cells(below))
            elif "|" not in line:
                columns = 0
            shown = self.without_code[self.starts[number] : self._end(number)]
            lines.append(shown.replace("|", " ") if len(_cells(line)) <= columns else shown)
        return "\n".join(lines)

    def spoilers(self) -> Iterator[Passage]:
        for found in _SPOILER.finditer(self._without_empty_cells()):
            if found["end"]:
                doubt = "||" if "\n\n" in found[1] or found[1] != found[1].strip() else ""
                spoiler = Passage(*found.span(), "labelled", "", (slice(*found.span(1)),), doubt)
                if self._stays_private(spoiler):
                    yield spoiler
            elif found[1][0].isalpha() and not self.text[: found.start()][-1:].strip():
                mistake = "this || has no partner; put || at both ends of a spoiler"
                yield Passage(*found.span(), "labelled", mistake)

    def passages(self) -> Iterator[Passage]:
        done = 0
        for number, line in enumerate(self.lines):
            if self._end(number) <= done or not TELLING.search(line):
                continue
            start = self.starts[number] + len(lead_of(line))
            depth, title = self._heading(number)
            if level := title_secrecy(title):
                end = self._section_end(number, depth)
                section = Passage(start, end, "labelled", doubtful_label=_doubt(title, level))
                if self._stays_private(section):
                    done = end
                    yield section
                    continue
                # Its first word and its brackets have been judged already.
                done = self.starts[number] + len(re.split(r"[^\W\d_]", line)[0]) + 1
            if not level and (stamp := next(self._stamps(number), "")):
                mistake = (
                    f'"{stamp[:40]}" marks something as private, but not where it ends; '
                    "put the private part between %% marks, or reword this"
                )
                done = len(self.text) if stamp.startswith("[") else self._paragraph_end(number)
                yield Passage(start, done, "labelled", mistake)
            else:
                for found in _LEAD_IN.finditer(line):
                    is_new = self.starts[number] + found.start() >= done
                    passage = self._after_lead_in(number, found) if is_new else None
                    if passage and self._stays_private(passage):
                        done = passage.end
                        yield passage


def labelled_prose(text: str, without_code: str, public: list[int]) -> list[Passage]:
    """The passages that a heading, a label or || marks make private.

    `without_code` is the text with its code masked. `public` holds the place of each %%public%%.
    """
    if "||" not in text and not TELLING.search(text):
        return []
    scanner = _ProseScanner(text, without_code, public)
    return [*scanner.passages(), *scanner.spoilers()]
