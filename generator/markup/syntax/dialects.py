"""Foundry's dice and Homebrewery's styling, put into plain Markdown."""

import re

from generator.markup.syntax.fences import CODE_SPAN

BOX_KINDS = r"(?:descriptive|note|quote|monster)\b"
ROLL = re.compile(
    r"""\\?\[\\?\[
    (?: /(?:(?P<private>gmr|br|blindr|sr|selfr)|r|pr|publicr)(?:oll)?\ +
      | (?=\d+d\d+\w*+(?>(?:\ ?\\?[-+*/]\ ?[\w@.]++)*)\\?\]) )
    (?P<dice>(?:[^\[\]\n]|\[[\w\\ ]{1,30}\]){1,300}?)\\?\]\\?\]
    (?:\{(?P<label>[^{}\n]{1,300})\})?""",
    re.VERBOSE | re.IGNORECASE,
)
_STYLING = re.compile(
    rf"""(?P<code>{CODE_SPAN})
    | \{{\{{(?:pageNumber|footnote)\b[^{{}}\n]*\}}\}}
    | \{{\{{(?!{BOX_KINDS})[a-z](?>(?:"[^"\n]*"|[^\s{{}}"])*)\ (?P<words>[^{{}}\n]*)\}}\}}
    | (?:(?<=\))|^)\ ?\{{[\w,-]*[a-z]:[^\s{{}}][^{{}}\n]*\}}  # A picture's or a block's position.
    | ^:+\ *$""",
    re.VERBOSE | re.MULTILINE,
)
_DEFINITION = re.compile(r"^([^|`\n]{1,60}?)(?:(?<=\*) ?::| :: ) *(.*)", re.MULTILINE)
_DEEPEST_STYLE = 3


def _dice(roll: re.Match[str]) -> str:
    dice, _, remark = roll["dice"].partition("#")
    dice = dice.rstrip("\\ ")
    if roll["private"]:
        return "(GM roll: {})".format(" ".join(f"{dice} {roll['label'] or ''} {remark}".split()))
    return f"{roll['label']} ({dice})" if roll["label"] else dice


def with_plain_dice(text: str) -> str:
    """The text with each roll as words. A player's copy must already have lost the GM's rolls."""
    return ROLL.sub(_dice, text)


def _definition(line: re.Match[str]) -> str:
    colon = "" if line[1].endswith(("*", ":")) else ":"
    return f"{line[1]}{colon} {line[2]}  "  # Two spaces end a line.


def without_styling(text: str) -> str:
    for _ in range(_DEEPEST_STYLE if "{{" in text else 1):
        text = _STYLING.sub(lambda found: found["code"] or found["words"] or "", text)
    return _DEFINITION.sub(_definition, text)
