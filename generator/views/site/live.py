"""The tables in which the live sheet looks up every throw."""

import json
from functools import cache

from generator.people.games.live import Result, Throws
from generator.people.games.registry import SYSTEM_IDS, system


def _plain(throws: Throws) -> dict[str, object]:
    """Each result is listed once, and cells give its place in that list."""
    results: dict[Result, int] = {}

    def place(result: Result) -> int:
        return results.setdefault(result, len(results))

    tables = {}
    for name, table in throws.tables.items():
        cells = {
            modifier: {
                " ".join(map(str, faces)): (total, turn, place(below), place(above))
                for faces, (total, turn, below, above) in row.items()
            }
            for modifier, row in table.cells.items()
        }
        tables[name] = table._asdict() | {"cells": cells}
    return {
        "modifier": throws.modifier,
        "modifiers": list(throws.modifiers),
        "tables": tables,
        "results": [result._asdict() for result in results],
    }


@cache
def throws_script() -> str:
    """A script, since a page opened from a disk may not fetch data. Both sites get the same."""
    games = {id_: _plain(system(id_).views.throws()) for id_ in SYSTEM_IDS}
    return f"const THROWS = {json.dumps(games, separators=(',', ':'))};\n"
