"""How each kind of alignment is drawn, on the chart and in the key in its corners.

Kinds differ in line and shape as well as in colour.
"""

from collections.abc import Sequence

from generator.drawings.chart.heavens import BADGE, Aligned, at, xy
from generator.drawings.chart.plate import Inks, area, line
from generator.drawings.svg.elements import INK, PAPER, tint
from generator.drawings.svg.lettering import DISPLAY, SMALLEST, TEXT, fitted, text
from generator.rules.astrology.alignments import MAJOR_FORMS

_FORM_CORNERS = {
    "t-square": (0, 90, 180),
    "grand-trine": (90, 210, 330),
    "grand-square": (0, 90, 180, 270),
}
# Left or right, and top or bottom. The pairs have the bottom left.
_FORM_PLACES = ((-1, -1), (1, -1), (1, 1))
_EDGE = 490


def _colour_of(kind: str, inks: Inks) -> str:
    pairs = {"conjunction": inks.jade, "opposition": inks.change, "square": inks.stability}
    return pairs.get(kind, inks.brass)


def through(points: Sequence[complex]) -> str:
    return "M" + "L".join(map(xy, points))


def pair_mark(kind: str, path: str, inks: Inks, girth: float) -> str:
    """A line between two bodies; or for a Conjunction, a cartouche of this girth around them."""
    colour = _colour_of(kind, inks)
    if kind == "conjunction":
        ends = ' stroke-linecap="round"'
        return line(path, colour, girth, ends) + line(path, tint(colour, 0.14), girth - 5, ends)
    if kind == "square":
        return line(path, PAPER, 5) + line(path, colour, 5, ' stroke-dasharray="15 8"')
    return line(path, colour, 5)


def _dots(points: Sequence[complex], colour: str, size: float) -> str:
    path = "".join(f"M{xy(point)}h.1" for point in points)
    return line(path, colour, size, ' stroke-linecap="round"')


def form_marks(forms: Sequence[Sequence[complex]], inks: Inks, inset: float) -> str:
    """Tinted figures, each with a second outline within."""
    outer = "".join(through(corners) + "z" for corners in forms)
    inner = "".join(through(_inset(corners, inset)) + "z" for corners in forms)
    return (
        area(outer, tint(inks.brass, 0.2), ' fill-rule="nonzero"')
        + line(outer, inks.brass, 3, ' stroke-linejoin="round"')
        + line(inner, inks.brass, 1.4)
    )


def _inset(corners: Sequence[complex], depth: float) -> list[complex]:
    moved = []
    for n, corner in enumerate(corners):
        back = corners[n - 1] - corner
        on = corners[(n + 1) % len(corners)] - corner
        back /= abs(back)
        on /= abs(on)
        moved.append(corner + (back + on) * depth / abs((back / on).imag))
    return moved


def badge(alignment: Aligned, place: complex, inks: Inks) -> tuple[str, str]:
    """An alignment's disc, which is solid for a major form, and the number to go on it."""
    colour = _colour_of(alignment.kind, inks)
    major = alignment.kind in MAJOR_FORMS
    ground = (
        f'<circle cx="{place.real:.0f}" cy="{place.imag:.0f}" r="{BADGE - 1.5}"'
        f' fill="{colour if major else PAPER}" stroke="{colour}"/>'
    )
    size = "" if alignment.number < 10 else ' font-size="25"'
    paint = f' fill="{PAPER if major else colour}"{size}'
    return ground, text(alignment.number, place.real, place.imag + (8 if size else 9.5), paint)


def _room(height: float) -> int:
    """How far lettering may run from the side before it meets the rim, at this height."""
    return int(_EDGE - (510**2 - height**2) ** 0.5)


def _form_key(kind: Sequence[Aligned], side: int, end: int, inks: Inks) -> str:
    """A corner that names one kind of major form, and the gods whose sign it is."""
    gods = list(dict.fromkeys(alignment.god for alignment in kind if alignment.god))
    # The name takes the longest line, which is the one at the chart's edge.
    name_line, god_line, middle = (-466, -438, -393) if end < 0 else (486, 452, 398)
    name, size = fitted(kind[0].name, DISPLAY, 32, _room(460))
    signs = f"sign of {gods[0]}" if len(gods) == 1 else ", ".join(gods)
    if fitted(signs, TEXT, SMALLEST, _room(432))[0] != signs:
        signs = gods[0] if len(gods) == 1 else f"signs of {len(gods)} gods"
    signs, small = fitted(signs, TEXT, 23, _room(432))
    anchor = ' text-anchor="end"' if side > 0 else ""
    centre = complex(side * (_EDGE - 31), middle)
    corners = [centre + at(degree, 30) for degree in _FORM_CORNERS[kind[0].kind]]
    heading = f' class="form" font-family="{DISPLAY}" font-size="{size:g}" fill="{inks.brass}"'
    numbers = ", ".join(str(alignment.number) for alignment in kind)
    if len(kind) > 2:
        numbers = f"{kind[0].number}–{kind[-1].number}"
    cited = f' class="key" font-size="26" font-weight="bold" fill="{inks.brass}"'
    note = f' class="minor" font-style="italic" font-size="{small:g}"'
    return (
        text(name, side * _EDGE, name_line, heading + anchor)
        + (text(signs, side * _EDGE, god_line, note + anchor) if signs else "")
        + form_marks([corners], inks, 6)
        + text(numbers, side * (_EDGE - 70), middle + 4, cited + anchor)
    )


def _bodies_key() -> str:
    parts = ""
    for y, words, ground in ((454, "stands alone", PAPER), (486, "in an alignment", INK)):
        parts += f'<circle cx="{_EDGE - 11}" cy="{y - 7}" r="10" fill="{ground}" stroke="{INK}"/>'
        parts += text(words, _EDGE - 32, y, ' text-anchor="end"')
    return f'<g class="minor" font-size="23" font-style="italic" stroke-width="2">{parts}</g>'


def key(alignments: Sequence[Aligned], inks: Inks) -> str:
    """The key, in the chart's four corners."""
    kinds: dict[str, list[Aligned]] = {}
    for alignment in alignments:
        kinds.setdefault(alignment.kind, []).append(alignment)
    forms = [kinds[kind] for kind in MAJOR_FORMS if kind in kinds]
    parts = [_form_key(f, *place, inks) for f, place in zip(forms, _FORM_PLACES, strict=False)]
    if alignments and len(forms) < len(_FORM_PLACES):
        parts.append(_bodies_key())
    pairs = [kind for kind in ("conjunction", "opposition", "square") if kind in kinds]
    for row, kind in enumerate(pairs):
        y = 486 - 32 * row
        ends = [complex(-_EDGE, y - 7), complex(38 - _EDGE, y - 7)]
        if kind == "conjunction":
            ends = [ends[0] + 10, ends[1] - 10]
        parts.append(pair_mark(kind, through(ends), inks, 22))
        if kind == "conjunction":
            parts.append(_dots(ends, INK, 10))
        name, size = fitted(kinds[kind][0].name, TEXT, 26, _room(y - 20) - 48)
        parts.append(text(name, 48 - _EDGE, y, f' class="key" font-size="{size:g}"'))
    return "".join(parts)
