"""Giving an EPT character their numbers."""

from generator.base.tables import Tables
from generator.base.text import fold, slug
from generator.people.omens import learning_costs
from generator.people.person import work_of
from generator.people.prose_tables import Role
from generator.people.system import Training
from generator.people.world import Census, Occupation
from generator.rules.dice import Stream
from generator.rules.ept import creation
from generator.rules.ept.outfit import buy_equipment
from generator.rules.ept.tables import (
    PROFESSIONS,
    STATS,
    Callings,
    ProfessionId,
    SkillNotes,
    StatBands,
    band,
)
from generator.systems.ept.abilities import fills, held, role_skills
from generator.systems.ept.person import EptPerson, rules_of, work_in

# A stat at or under these rules out a calling, a line of work, or the temple school.
POOR_PRIMARY = 40
POOR_FOR_THE_WORK = 30
POOR_WITS = 20
_FIGHTING_TRADES = {"military", "guard", "assassin"}
_WON_IN_A_CAREER = ("spells", "hit_points", "equipment", "starting_money", "kaitars", "owes")


def taste_of(person: EptPerson, training: Training, tables: Tables) -> creation.Taste:
    needs = [role_skills(role) for role in training.roles if not fills(person, role, tables)]
    taste = creation.Taste(needs, costs=learning_costs(person, tables))
    if training.shunned:
        taste.shunned = [n for n in tables[SkillNotes].names() if fold(n) in training.shunned]
    if occupation := work_of(person, tables):
        work = work_in(occupation)
        if work.literate and rules_of(person, tables).literacy == "illiterate":
            needs.append(["Semi-Literate", "Fully Literate"])
        taste.needs = [work.needs, *needs] if work.needs else needs
        taste.suitable, taste.favourite_stat = [*work.needs, *work.skills], work.stat
    if training.player and person.is_foreign:
        taste.needs = [["Speak Tsolyáni"], *taste.needs]
    return taste


def _professions(occupation: Occupation | None, training: Training) -> list[ProfessionId]:
    return [
        profession
        for profession in (work_in(occupation).professions if occupation else PROFESSIONS)
        if (profession in training.professions or not training.professions)
        and all(profession in role.professions or not role.professions for role in training.roles)
    ]


def can_train(occupation: Occupation, training: Training) -> bool:
    return bool(_professions(occupation, training))


def can_reach(role: Role, training: Training, tables: Tables) -> bool:
    level = training.level or tables[Census].experience[training.experience].levels[1]
    within_reach = creation.within_reach(_professions(None, training), level, tables)
    return not within_reach.isdisjoint(role_skills(role))


def roll_attributes(person: EptPerson, stream: Stream, tables: Tables) -> None:
    person.attributes = creation.roll_stats(stream)
    calling = max(PROFESSIONS, key=lambda p: person.attributes[tables[Callings][p].primary])
    turned_away = (
        calling != "warrior"
        and _has_the_gift(person, calling, tables)
        and not creation.can_get_letters(person.attributes, calling, person.rank, tables)
    )
    person.turned_away_as = calling if turned_away else None


def _has_the_gift(person: EptPerson, profession: ProfessionId, tables: Tables) -> bool:
    """Whether a temple would want this priest or sorcerer, letters apart."""
    stats = person.attributes
    return (
        stats[tables[Callings][profession].primary] > POOR_PRIMARY
        and stats["intelligence"] > POOR_WITS
        and band(tables[StatBands].bands["psychic"], stats["psychic"]).top_group > 0
    )


def _open_to(
    person: EptPerson, occupation: Occupation | None, training: Training, tables: Tables
) -> list[tuple[ProfessionId, float]]:
    """The professions that the stats allow, weighted by the primary stat."""
    allowed = []
    for profession in _professions(occupation, training):
        primary = person.attributes[tables[Callings][profession].primary]
        if training.roles and primary <= POOR_PRIMARY:
            continue
        if profession == "warrior" or (
            not person.turned_away_as
            and _has_the_gift(person, profession, tables)
            and creation.can_get_letters(person.attributes, profession, person.rank, tables)
        ):
            allowed.append((profession, primary**2 * training.professions.get(profession, 1)))
    return allowed


def _is_the_work_of(role: Role, occupation: Occupation) -> bool:
    # Only an occupation's Skein section says which few skills the work mainly consists of.
    main = occupation.sections["skein"].skills
    return any(slug(skill) in main for skill in role.sections["skein"])


def suitability(
    person: EptPerson, occupation: Occupation, training: Training, tables: Tables
) -> float:
    work = work_in(occupation)
    if (
        person.attributes[work.stat] <= POOR_FOR_THE_WORK
        or (work.literate and person.attributes["intelligence"] <= POOR_WITS)
        or not _open_to(person, occupation, training, tables)
    ):
        return 0
    in_role = sum(_is_the_work_of(role, occupation) for role in training.roles)
    return (person.attributes[work.stat] / 50) ** 2 * (1 + 40 * in_role)


def train(person: EptPerson, training: Training, stream: Stream, tables: Tables) -> bool:
    occupation = work_of(person, tables)
    if not (professions := _open_to(person, occupation, training, tables)):
        return False
    person.profession = stream.weighted(professions)
    person.foreign_quarter = person.rank == "nakome" and stream.chance(60)
    rules, taste = rules_of(person, tables), taste_of(person, training, tables)
    creation.begin(rules, taste, stream)
    levels = tables[Census].experience[training.experience].levels
    for _ in range((training.level or stream.between(*levels)) - 1):
        creation.gain_level(rules, taste, stream)
    trades = occupation.trades if occupation else ()
    martial = training.player or not _FIGHTING_TRADES.isdisjoint(trades)
    groups = [*taste.needs, *map(role_skills, training.roles)]
    needed = [skill for group in groups for skill in group]
    buy_equipment(rules, martial, taste.suitable, stream, needed)
    skills = held(person, tables)
    return (
        all(not skills.isdisjoint(group) for group in taste.needs)
        and skills.isdisjoint(taste.shunned)
        and bool(rules.items("weapon", "missile"))
        and (person.profession == "warrior" or any(option.uses for option in rules.options()))
        and not rules.rule_breaks()
    )


def training_so_far(person: EptPerson, tables: Tables) -> Training:
    return Training(level=person.level, professions={person.profession: 1})


def complete(person: EptPerson, stream: Stream, tables: Tables) -> None:
    given = set(person.model_fields_set)
    if len(person.attributes) < len(STATS):
        person.attributes = creation.roll_stats(stream.branch("attributes")) | person.attributes
    person.attributes = {stat: person.attributes[stat] for stat in STATS}
    if "profession" not in given and (occupation := work_of(person, tables)):
        person.profession = work_in(occupation).professions[0]
    if not person.skills:
        _fill_in_career(person, stream.branch("skills"), tables, given)
    elif "hit_points" not in given:
        dice = rules_of(person, tables).level_row.hit_dice
        person.hit_points = max(1, dice.roll(stream.branch("hit points")))


def _fill_in_career(person: EptPerson, stream: Stream, tables: Tables, given: set[str]) -> None:
    """Plays out the levels on a double, so that what was typed stays as typed."""
    double = person.model_copy(update={"level": 1}, deep=True)
    rules, taste = rules_of(double, tables), taste_of(double, Training(), tables)
    creation.begin(rules, taste, stream)
    while double.level < person.level:
        creation.gain_level(rules, taste, stream)
    double.attributes = person.attributes
    if "equipment" not in given:
        buy_equipment(rules, False, taste.suitable, stream)
    person.skills = [pick.model_copy(update={"changes": {}}) for pick in double.skills]
    for key in _WON_IN_A_CAREER:
        if key not in given:
            setattr(person, key, getattr(double, key))
