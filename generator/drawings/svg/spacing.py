"""Spacing things out along a line."""

from collections.abc import Sequence
from itertools import accumulate


def spaced_out(wanted: Sequence[float], widths: Sequence[float]) -> list[float]:
    """Left edges, in the same order, as near to those wanted as they can be without overlapping."""
    offsets = [0, *accumulate(widths)][:-1]
    # Things that touch move as a run, by the mean of the shifts that each would like.
    runs: list[tuple[float, int]] = []
    for left, offset in zip(wanted, offsets, strict=True):
        total = left - offset
        count = 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            earlier_total, earlier_count = runs.pop()
            total += earlier_total
            count += earlier_count
        runs.append((total, count))
    shifts = [total / count for total, count in runs for _ in range(count)]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]
