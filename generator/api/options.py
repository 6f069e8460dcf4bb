"""Checking the values that several calls take, in any case or spelling."""

import os
import re
from typing import Literal

from generator.base.errors import UsageError
from generator.base.text import one_of
from generator.people.games.registry import system_id
from generator.rules.dice import Stream

PaperId = Literal["a4", "letter"]
EngineId = Literal["auto", "weasyprint", "plutoprint"]
PAPERS: tuple[PaperId, ...] = ("a4", "letter")
ENGINES: tuple[EngineId, ...] = ("auto", "weasyprint", "plutoprint")
THINGS = ("npcs", "pcs", "party", "oneshot", "foes")


def check_plain(*values: object) -> None:
    """Refuses control codes, since what is typed may be saved in a file that must stay readable."""
    unfit = "[\0-\b\v\f\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
    for value in values:
        if isinstance(value, str) and re.search(unfit, value):
            raise UsageError(
                f"{value!a} is not plain text in this terminal's encoding; retype it, "
                "without accents if need be"
            )


def system_of(typed: str | None) -> str | None:
    try:
        return system_id(typed) if typed else None
    except ValueError as error:
        raise UsageError(str(error)) from None


def paper_of(typed: str | None) -> PaperId | None:
    return one_of("paper", typed, PAPERS) if typed else None


def engine_of(typed: str | None) -> EngineId | None:
    return one_of("engine", typed, ENGINES) if typed else None


def thing_to_roll(typed: str, adventure: object, foe: object) -> str:
    thing = one_of("thing to roll", typed, THINGS)
    if adventure and thing != "oneshot":
        raise UsageError("--adventure is for `handouts roll oneshot`")
    if foe and thing != "foes":
        raise UsageError("--foe is for `handouts roll foes`")
    return thing


def stream_of(seed: str | int | None, *labels: str) -> Stream:
    return Stream(str(seed) if seed not in (None, "") else os.urandom(8).hex(), *labels)
