import math
import re
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from generator.drawings import wheel
from generator.rules.astrology.alignments import Alignment
from generator.rules.astrology.tables import BODIES

NAMES = {body: body for body in BODIES}
anywhere = st.lists(st.integers(1, 360), min_size=9, max_size=9)
clustered = st.builds(
    lambda at, offsets: [(at + offset) % 360 + 1 for offset in offsets],
    st.integers(0, 359),
    st.lists(st.integers(0, 25), min_size=9, max_size=9),
)


def draw(degrees, alignments=()):
    return wheel.draw(dict(zip(BODIES, degrees, strict=True)), alignments, NAMES)


@given(anywhere | clustered)
@example([7] * 9)
@example([358, 359, 360, 1, 2, 3, 360, 1, 357])
@example([1, 1, 1, 121, 121, 121, 241, 241, 241])
def test_labels_never_overlap_or_leave_the_page(degrees):
    labels = draw(degrees).labels
    for one, other in combinations(labels, 2):
        apart_x, apart_y = abs(one.x - other.x), abs(one.y - other.y)
        assert apart_x >= wheel.LABEL_WIDTH - 0.02 or apart_y >= wheel.LABEL_HEIGHT - 0.02
    for label in labels:
        assert abs(label.x - wheel.CENTRE) + wheel.LABEL_WIDTH / 2 <= wheel.CENTRE


@given(anywhere | clustered)
def test_labels_keep_the_order_of_their_bodies(degrees):
    chart = dict(zip(BODIES, degrees, strict=True))
    shifts = wheel.spread(chart)
    true_order = sorted(chart, key=chart.get)
    shown_order = sorted(chart, key=lambda body: (chart[body] + shifts[body]) % 360)
    turn = shown_order.index(true_order[0])
    assert shown_order[turn:] + shown_order[:turn] == true_order


def test_a_label_with_room_stands_at_its_own_degree():
    chart = dict(zip(BODIES, range(40, 361, 40), strict=True))
    assert all(shift == pytest.approx(0) for shift in wheel.spread(chart).values())


def test_change_is_the_upper_half():
    assert wheel.point(90, 10) == (wheel.CENTRE, wheel.CENTRE - 10)
    assert wheel.point(360, 10) == (wheel.CENTRE - 10, wheel.CENTRE)


def test_a_conjunction_across_zero_is_bracketed_the_short_way():
    drawn = draw([358, 3, *range(40, 300, 40)], [Alignment("conjunction", BODIES[:2])])
    numbers = [float(n) for n in re.findall(r"[\d.]+", drawn.lines["conjunction"])]
    corners = list(zip(numbers[::2], numbers[1::2], strict=True))
    assert all(math.dist(corner, wheel.point(0, wheel.INNER)) < 6 for corner in corners)
