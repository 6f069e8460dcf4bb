"""What each game system puts on paper, beyond the facts that every person has."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.base.tables import Tables
from generator.render.systems import ept, skein


class SystemView(NamedTuple):
    numbers: Callable[[Any, Tables], dict[str, Any]]
    """For one person's sheet."""
    reference: Callable[[Tables], dict[str, Any]]
    """For the screen, the blank sheet and the rules page."""


SYSTEM_VIEWS = {
    "skein": SystemView(skein.numbers, skein.reference),
    "ept": SystemView(ept.numbers, ept.reference),
}
