"""Charts to draw."""

from generator.drawings.chart.heavens import Aligned, Body, Heavens
from generator.rules.astrology.alignments import find_alignments
from generator.rules.astrology.horoscope import patron
from generator.rules.astrology.tables import BODIES, AlignmentKinds, Bodies


def heavens_of(degrees, tables):
    chart = dict(zip(BODIES, degrees, strict=True))
    rows, kinds = tables[Bodies], tables[AlignmentKinds]
    return Heavens(
        "The heavens",
        [Body(body, rows[body].name, rows[body].god, degree) for body, degree in chart.items()],
        [
            Aligned(number, found.kind, kinds[found.kind].name, found.bodies, patron(found, tables))
            for number, found in enumerate(find_alignments(chart, kinds), 1)
        ],
    )
