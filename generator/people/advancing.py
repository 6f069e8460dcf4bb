"""Moving a saved character on, by the rules that rolled their career."""

from collections.abc import Mapping, Sequence

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import label, series, signed
from generator.people.person import Training
from generator.people.systems.ept import STAT_NAMES, EptPerson
from generator.people.systems.skein import SkeinPerson
from generator.people.world import Clans
from generator.rules.dice import Stream
from generator.rules.ept import creation, skills
from generator.rules.ept.tables import TOP_LEVEL
from generator.rules.skein.improvement import MOST_IN_TRAINING, Study
from generator.rules.skein.tables import Careers


def pass_months(
    person: SkeinPerson,
    months: int,
    uses: Mapping[str, int],
    training: Sequence[str],
    teacher: int | None,
    teacher_won: bool,
    stream: Stream,
    tables: Tables,
) -> list[str]:
    """Changes the person, and says how. With no uses or training given, life goes on as usual."""
    rules, work = person.rules(tables), person.work(tables)
    lessons = [rules.ability(name).id for name in training]
    score = teacher or tables[Careers].teacher_score
    study = Study(rules, person.learning_costs(tables), stream, score)
    study.teachers.update(lessons if teacher_won else ())
    main = work.skein.skills if work else sorted(person.skills, key=lambda s: -person.skills[s])[:2]
    for _ in range(months):
        if uses or training:
            study.pass_month(uses, lessons)
        else:
            unfinished = (a for a in map(rules.ability, main) if rules.learnt(a) < rules.maximum(a))
            study.pass_month(
                study.everyday_uses(main), [a.id for a in unfinished][:MOST_IN_TRAINING]
            )
    report = [
        f"Month {gain.month}: {gain.ability} rises to {gain.score} ({gain.working})"
        for gain in study.gains
    ] or ["No ability rose"]
    report += [
        f"No teacher of {rules.ability(skill).name} was won over (a Spirit roll)"
        for skill in lessons
        if skill not in study.teachers
    ]
    birthdays = (person.months + months) // 12 - person.months // 12
    person.months += months
    if birthdays and person.age is not None:
        person.age += birthdays
        report.append(f"Now aged {person.age}")
    return report


def join_clan(person: EptPerson, name: str, tables: Tables) -> list[str]:
    clan, rules = tables[Clans][name], person.rules(tables)
    skills.join_clan(rules, clan.rank, clan.trades)
    person.clan, person.rank = clan.name, clan.rank
    return [f"Joins the {clan.name} clan, and now draws on the {label(clan.rank)} list"]


def gain_levels(person: EptPerson, levels: int, stream: Stream, tables: Tables) -> list[str]:
    if person.level + levels > TOP_LEVEL:
        raise UsageError(f"{person.name} is level {person.level}, and {TOP_LEVEL} is the highest")
    rules, taste, report = person.rules(tables), person.taste(Training(), tables), []
    for _ in range(levels):
        before = person.model_copy(deep=True)
        creation.gain_level(rules, taste, stream)
        learnt = [pick.name for pick in person.skills[len(before.skills) :]]
        changes = [
            f"learns {series(learnt)}" if learnt else "no skill is left to learn",
            *(f"gains the spell {spell}" for spell in person.spells[len(before.spells) :]),
            *_stat_changes(before, person),
            f"hit points {before.hit_points} to {person.hit_points}",
        ]
        report.append(f"Level {person.level}: {'; '.join(changes)}")
    return report


def take_lesson(
    person: EptPerson, skill: str, fee: int | None, language: str, stream: Stream, tables: Tables
) -> list[str]:
    before = person.model_copy(deep=True)
    paid = skills.learn_from_master(person.rules(tables), skill, stream, fee, language)
    changes = [
        f"Learns {person.skills[-1].name} from a clan master for {paid:,} Káitars",
        *_stat_changes(before, person),
        *[f"now owes {person.owes:,}"] * (person.owes > before.owes),
    ]
    return ["; ".join(changes)]


def _stat_changes(before: EptPerson, after: EptPerson) -> list[str]:
    shifts = {stat: value - before.attributes[stat] for stat, value in after.attributes.items()}
    return [f"{STAT_NAMES[stat]} {signed(shift)}" for stat, shift in shifts.items() if shift]
