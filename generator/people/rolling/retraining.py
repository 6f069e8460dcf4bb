"""New numbers for someone whose life is already settled."""

from collections.abc import Iterator

from generator.base.keys import keys_of
from generator.base.tables import Tables
from generator.people.games.protocols import Training, figure_of
from generator.people.games.registry import system_of
from generator.people.models.person import Person, work_of
from generator.rules.dice import Stream

MOST_ATTEMPTS = 1500
SURELY_SUITED = 2
"""Twice the suitability of someone with middling attributes."""


def without_numbers(person: Person) -> Person:
    keys = keys_of(type(person))
    facts = {name: value for name, value in person if keys[name].reroll != "stats"}
    return type(person).model_validate(facts)


def retrained(
    old: Person,
    training: Training,
    stream: Stream,
    tables: Tables,
    *,
    same_figure: bool,
    most_failures: int = MOST_ATTEMPTS,
) -> Iterator[Person]:
    """`most_failures` is of trainings, which are slow, and all fail for work out of reach."""
    failures = 0
    trainer, work = system_of(old).trainer, work_of(old, tables)
    for attempt in range(MOST_ATTEMPTS):
        person, dice = without_numbers(old), stream.branch(attempt)
        trainer.roll_attributes(person, dice, tables)
        # The better suited are the likelier, as they are when work is found for someone.
        lot = dice.branch("suits").fraction()
        # A GM may have given someone work that no stats would lead to.
        suited = (
            not work
            or attempt > MOST_ATTEMPTS // 2
            or trainer.suitability(person, work, training, tables) > lot * SURELY_SUITED
        )
        alike = not same_figure or attempt > MOST_ATTEMPTS // 10
        if not (suited and (alike or figure_of(person) == figure_of(old))):
            continue
        # Training can change a figure, so it is looked at again.
        trained = trainer.train(person, training, dice, tables)
        if trained and (alike or figure_of(person) == figure_of(old)):
            yield person
        failures += not trained
        if failures > most_failures:
            return
