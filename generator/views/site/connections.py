"""The web of one person's ties, and what mentions them."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from generator.audience.seen import Mention, Seen, SeenPerson, SeenTie
from generator.base.text import fold
from generator.drawings.diagrams.ring import Pair, round_a_ring
from generator.drawings.svg.lettering import DISPLAY, TEXT, fitted
from generator.people.models.kin import FAMILY, word_for
from generator.views.people.viewer import Viewer
from generator.views.site.family_trees import FittedLabel

MOST_IN_A_WEB = 8
MOST_MENTIONS = 20
LONGEST_QUOTES = 1200
"""Together, in letters. Later mentions are only named, which keeps a page light."""
# A drawing's unit is half a pixel.
_HALF_WIDTH = 350
_ACROSS, _DOWN = 262, 190
_LABEL_WIDTH = 168
_SEAL_RADIUS = 48
_WORDS_HEIGHT = 66


class TieCircle(NamedTuple):
    """All that a web is drawn from."""

    ties: list[SeenTie]
    pairs: set[Pair]
    """The places of those who are tied to each other too."""
    left_out: int


class WebNode(NamedTuple):
    page: str
    seal: str
    whole_name: str
    x: int
    y: int
    name: FittedLabel
    about: FittedLabel
    words_y: int
    """Of the name, from the seal's centre. It is on the side away from the lines."""

    @property
    def about_y(self) -> int:
        return self.words_y + 26


class WebDrawing(NamedTuple):
    box: str
    seal: str
    knots: list[WebNode]
    kin: str
    others: str
    between: str
    """Each is a path: to family, to the rest, and from one of them to another."""
    left_out: int


class MentionList(NamedTuple):
    shown: list[Mention]
    left_out: int


def tied_pairs(seen: Seen) -> set[tuple[str, str]]:
    """The references of each two who are tied, both ways round."""
    pairs = {(one.known.ref, tie.other.ref) for one in seen.everyone for tie in one.ties}
    return pairs | {(other, one) for one, other in pairs}


def circle_of(person: SeenPerson, tied: Collection[tuple[str, str]]) -> TieCircle:
    """The ties that a web shows. Family come first, where there is no room for everyone."""
    closest: dict[str, SeenTie] = {}
    by_name = sorted(person.ties, key=lambda tie: fold(tie.other.person.name))
    for tie in sorted(by_name, key=lambda tie: tie.is_ not in FAMILY):
        closest.setdefault(tie.other.ref, tie)
    refs = list(closest)[:MOST_IN_A_WEB]
    pairs = {
        (first, second)
        for (first, one), (second, other) in combinations(enumerate(refs), 2)
        if (one, other) in tied or (other, one) in tied
    }
    return TieCircle([closest[ref] for ref in refs], pairs, len(closest) - len(refs))


def _node(tie: SeenTie, x: float, y: float, viewer: Viewer) -> WebNode:
    profile = viewer.profile(tie.other)
    gender = getattr(tie.other.person, "gender", None)
    about = word_for(tie.is_, gender) if tie.is_ else profile.job.lower()
    about = f"{about}{profile.fate}".strip()
    return WebNode(
        profile.page,
        profile.seal_file,
        profile.name,
        round(x),
        round(y),
        FittedLabel(*fitted(profile.given, DISPLAY, 32, _LABEL_WIDTH)),
        FittedLabel(*fitted(about, TEXT, 26, _LABEL_WIDTH)),
        words_y=-_SEAL_RADIUS - 34 if round(y) < 0 else _SEAL_RADIUS + 26,
    )


def _curve(one: WebNode, other: WebNode) -> str:
    """The path between two people. If they face each other, it bends round the middle."""
    x, y = (one.x + other.x) // 2, (one.y + other.y) // 2
    if abs(x) + abs(y) < _SEAL_RADIUS * 2:
        x, y = (other.y - one.y) // 3, -abs(other.x - one.x) // 3
    else:
        x, y = x * 4 // 5, y * 4 // 5
    return f"M{one.x} {one.y}Q{x} {y} {other.x} {other.y}"


def view_web(person: SeenPerson, circle: TieCircle, viewer: Viewer) -> WebDrawing | None:
    if not (count := len(circle.ties)):
        return None
    places = round_a_ring(count, circle.pairs, _ACROSS, _DOWN if count > 4 else _DOWN * 0.8)
    if count == 1:
        places = {0: (_ACROSS, 0)}
    knots = {own: _node(circle.ties[own], x, y, viewer) for own, (x, y) in places.items()}
    spokes = [(circle.ties[own].is_ in FAMILY, f"M0 0L{k.x} {k.y}") for own, k in knots.items()]
    highest, lowest = min(k.y for k in knots.values()), max(k.y for k in knots.values())
    top = highest - _SEAL_RADIUS - _WORDS_HEIGHT if highest < 0 else -_SEAL_RADIUS * 2
    left = _ACROSS // 2 - _HALF_WIDTH if count == 1 else -_HALF_WIDTH
    return WebDrawing(
        f"{left} {top} {_HALF_WIDTH * 2} {lowest + _SEAL_RADIUS + _WORDS_HEIGHT - top}",
        viewer.profile(person.known).seal_file,
        [*knots.values()],
        "".join(path for is_kin, path in spokes if is_kin),
        "".join(path for is_kin, path in spokes if not is_kin),
        "".join(_curve(knots[one], knots[other]) for one, other in sorted(circle.pairs)),
        circle.left_out,
    )


def view_mentions(mentions: Sequence[Mention], *, with_quotes: bool = False) -> MentionList:
    shown = []
    room = LONGEST_QUOTES if with_quotes else 0
    for mention in mentions[:MOST_MENTIONS]:
        if len(mention.quote) > room:
            mention = Mention(mention.page, mention.title, mention.where)
        room -= len(mention.quote)
        shown.append(mention)
    return MentionList(shown, len(mentions) - len(shown))
