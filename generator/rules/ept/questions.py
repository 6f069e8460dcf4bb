"""EPT's choices, as they are put to a player."""

from collections.abc import Callable

from generator.base.text import label, series, signed
from generator.rules.choosing import Choice, Question, ease, notes
from generator.rules.dice import Dice
from generator.rules.ept.character import LETTERS, TSOLYANI, Ept, Offer, find_offer
from generator.rules.ept.skills import Eligibility, Preferences
from generator.rules.ept.spells import effect_of
from generator.rules.ept.tables import STATS, SkillNotes, SkillOption, StatId


def _change(dice: Dice) -> str:
    return f"+{dice}" if dice.times > 0 else str(dice).replace("-", "\N{MINUS SIGN}")


def terms_of(option: SkillOption) -> str:
    """Everything that taking the skill needs or brings."""
    terms = [f"{label(stat)} {_change(dice)}" for stat, dice in option.stats.items()]
    for applies, words in (
        (option.literacy and option.name not in LETTERS, f"becomes {option.literacy}"),
        (option.grants, f"includes {series(option.grants)}"),
        (option.saves, f"{signed(option.saves)} on saves"),
        (option.unarmed, f"{signed(option.unarmed)} to hit unarmed"),
        (option.social, f"{signed(option.social)} Social"),
        (option.inherits, f"inherits one of the family’s {option.inherits}"),
        (option.cash, f"brings {option.cash} Káitars"),
        (option.income, f"{option.income} Káitars a month for each level"),
        (option.debt, f"owes {option.debt} Káitars"),
        (option.debts_of_honour, f"owes {option.debts_of_honour} debts of honour"),
        (option.uses, option.uses),
        (option.uses_above_8, f"{option.uses_above_8} above level 8"),
        (option.needs_skills, f"needs {series(option.needs_skills)}"),
        (option.needs_warrior, "warriors only"),
        (option.needs_literacy, "needs Semi-Literate or better"),
        (option.needs_comeliness, f"needs Comeliness {option.needs_comeliness}"),
        (option.needs_foreign_quarter, "after a year in the Foreign Quarter"),
        (option.needs_trade, "if the clan is in the trade"),
    ):
        if applies:
            terms.append(words)
    return ", ".join(terms)


def _demands(character: Ept) -> dict[str, Callable[[Offer], bool]]:
    """The rules of first level that are still unmet, each with a test for a skill that meets it."""
    stats = character.stats
    demands: dict[str, Callable[[Offer], bool]] = {}
    if stats.profession != "warrior" and character.literacy == "illiterate":
        rule = f"a {stats.profession} must be at least semi-literate"
        demands[rule] = lambda offer: offer.option.literacy is not None
    is_foreign_priest = stats.profession == "priest" and character.language != TSOLYANI
    if is_foreign_priest and "Speak Tsolyáni" not in character.skill_names():
        rule = "a foreign priest must speak Tsolyáni"
        demands[rule] = lambda offer: offer.option.name == "Speak Tsolyáni"
    # Either of those is a class skill already.
    if not demands and all(pick.list != character.rank for pick in stats.skills):
        rule = "one starting skill must come from the class list"
        demands[rule] = lambda offer: offer.list == character.rank
    return demands


def off_the_lists(character: Ept, typed: str) -> str:
    """Why a skill is not for them at any level; empty if it is."""
    name = character.tables[SkillNotes][typed].name
    profession = character.stats.profession
    if find_offer(name, (character.rank, profession), character.tables):
        return ""
    return f"it is on neither the {label(character.rank)} list nor the {profession}'s"


def which_skill(
    character: Ept, suited: Offer, number: int, count: int, prefers: Preferences, starting: bool
) -> Question[Offer]:
    """Asks for a skill. The last starting skills are kept for whatever the rules still demand."""
    tables = character.tables
    eligibility = Eligibility(character)
    stats = character.stats
    offers = eligibility.open_offers()
    demands = _demands(character) if starting else {}
    pressing = demands if len(demands) > count - number else {}
    offers = [o for o in offers if any(meets(o) for meets in pressing.values())] or offers
    rule = series(pressing)

    def choice(offer: Offer) -> Choice[Offer]:
        name = offer.option.name
        about = notes(
            ease(prefers.costs.get(name, 100)),
            "suits your work" if name in prefers.suitable else "",
            "a spell" if offer.option.uses else "",
            effect_of(name, tables).removesuffix("."),
            terms_of(offer.option),
            f"{'professional' if offer.list == stats.profession else 'class'} list",
        )
        return Choice(offer, name, about)

    def why_not(typed: str) -> str:
        if (note := tables[SkillNotes].get(typed)) is None:
            return ""
        if offer := find_offer(note.name, (character.rank, stats.profession), tables):
            return eligibility.obstacle(offer) or f"the dice give {count} skills, and {rule}"
        return off_the_lists(character, typed)

    # A skill on both lists is offered once: at first from the class list, whose rule it meets.
    by_name = {} if starting else {suited.option.name: suited}
    for offer in offers:
        by_name.setdefault(offer.option.name, offer)
    prompt = f"Skill {number} of {count}" + ("" if starting else f" at level {stats.level}")
    in_order = sorted(by_name.values(), key=lambda o: (o.list != stats.profession, o.level))
    prompt += f" ({rule})" if rule else ""
    return Question("skills", prompt, [*map(choice, in_order)], why_not)


def which_stat(character: Ept, prompt: str) -> Question[StatId]:
    def choice(stat: StatId) -> Choice[StatId]:
        now = f"now {character.stats.attributes[stat]}, {character.band(stat).word}"
        is_primary = stat == character.calling.primary
        return Choice(stat, label(stat), notes(now, "your primary stat" if is_primary else ""))

    return Question("raise", prompt, [*map(choice, STATS)], repeats=True)
