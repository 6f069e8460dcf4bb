"""A QR code, to lead from paper to a phone."""

from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from generator.drawings.svg.elements import millimetres, svg

_QUIET_ZONE = 4
_MASK = 2
"""Any mask can be read, and trying all eight takes five times as long."""
_LEAST_SIDE = 21
_LEAST_MODULE = 0.4
"""In millimetres, for an office printer and an ordinary phone."""


def _path(rows: tuple[bytearray, ...]) -> str:
    """A line for each run of dark modules."""
    steps = []
    for y, row in enumerate(rows):
        steps.append(f"M0 {y}.5")
        for is_dark, run in groupby(row.rstrip(b"\0")):
            length = len(list(run))
            steps.append(f"h{length}" if is_dark else f"m{length} 0")
    return "".join(steps)


@lru_cache(maxsize=64)
def qr_code(address: str) -> Markup:
    """A QR code, with the blank margin that readers need. No address gives no drawing."""
    if not address:
        return Markup()
    import segno  # Slow to load, and wanted only where the site is hosted.

    rows = segno.make_qr(address, error="m", mask=_MASK).matrix
    modules = len(rows) + 2 * _QUIET_ZONE
    side = max(_LEAST_SIDE, modules * _LEAST_MODULE)
    return svg(
        "qr-code",
        f"-{_QUIET_ZONE} -{_QUIET_ZONE} {modules} {modules}",
        f'<path fill="none" stroke="#000" d="{_path(rows)}"/>',
        f"A QR code for {address}",
        millimetres(side, side),
    )
