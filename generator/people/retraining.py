"""New numbers for someone whose life is already settled."""

from collections.abc import Iterator

from generator.base.tables import Tables
from generator.people.person import Person, work_of
from generator.people.registry import system_of
from generator.people.system import Training, figure_of
from generator.rules.dice import Stream

MOST_ATTEMPTS = 1500


def retrained(
    old: Person, training: Training, stream: Stream, tables: Tables, *, same_figure: bool
) -> Iterator[Person]:
    trainer, work = system_of(old).trainer, work_of(old, tables)
    facts = {key: getattr(old, key) for key in Person.model_fields}
    for attempt in range(MOST_ATTEMPTS):
        person, dice = type(old).model_validate(facts), stream.branch(attempt)
        trainer.roll_attributes(person, dice, tables)
        # A GM may have given someone work that no stats would lead to.
        suited = (
            not work
            or attempt > MOST_ATTEMPTS // 2
            or trainer.suitability(person, work, training, tables)
        )
        alike = not same_figure or attempt > MOST_ATTEMPTS // 10
        if not (suited and (alike or figure_of(person) == figure_of(old))):
            continue
        # Training can change a figure, so it is looked at again.
        trained = trainer.train(person, training, dice, tables)
        if trained and (alike or figure_of(person) == figure_of(old)):
            yield person
