"""Ids: names that are safe as files and URLs on every system, and unique in their folder."""

from collections.abc import Iterable
from itertools import count

from generator.base.text import slug

LONGEST_ID = 48
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{number}" for port in ("com", "lpt") for number in range(10)
}
NOT_A_CAST = ("assets",)
NOT_A_PERSON = ("cast", "index")


class Ids:
    """Hands out ids that are not yet taken. `fallback` is for a name with no letters."""

    def __init__(self, fallback: str, taken: Iterable[str] = ()) -> None:
        self._fallback = fallback
        self._taken = {*_WINDOWS_DEVICES, *taken}

    def claim(self, name: str) -> str:
        stem = slug(name)[:LONGEST_ID].strip("-") or self._fallback
        numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        id_ = next(id_ for id_ in numbered if id_ not in self._taken)
        self._taken.add(id_)
        return id_

    def claim_all(self, names: Iterable[str]) -> dict[str, str]:
        """Ids by name. A name that already is an id keeps it, whatever its neighbours are."""
        ordered = sorted(set(names), key=lambda name: (name != slug(name), name))
        return {name: self.claim(name) for name in ordered}
