"""The tables in which the live sheet looks up every throw."""

import json
from functools import cache
from typing import Any

from generator.people.games.live import Result, Throws
from generator.people.games.registry import SYSTEM_IDS, has_module, module_of


@cache
def _json_of(live: Any) -> str:
    """A game's tables as JSON. Each result is listed once, and cells give its place."""
    throws = live.throws() if live else Throws("", (), {})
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
    data = {
        "modifier": throws.modifier,
        "modifiers": list(throws.modifiers),
        "tables": tables,
        "results": [result._asdict() for result in results],
    }
    return json.dumps(data, separators=(",", ":"))


def throws_script() -> str:
    """The tables as a script, since a page opened from a disk may not fetch data."""
    modules = {id_: has_module(id_, "live") and module_of(id_, "live") for id_ in SYSTEM_IDS}
    games = ",".join(f'"{id_}":{_json_of(live)}' for id_, live in modules.items())
    return f"const THROWS = {{{games}}};\n"
