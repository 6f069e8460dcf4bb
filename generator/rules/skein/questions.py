"""Skein's choices, as they are put to a player."""

from collections.abc import Mapping, Sequence

from generator.rules.choosing import Choice, Question, ease, notes
from generator.rules.skein.character import Skein, share
from generator.rules.skein.tables import Ability, Skills, Talents

_SHARES = {2: "half", 3: "a third of", 4: "a quarter of"}


def which_skill(
    character: Skein, chosen: Sequence[str], suitable: Sequence[str], costs: Mapping[str, int]
) -> Question[str]:
    skills = character.tables[Skills]
    count = len(skills.starting_divisors)
    divisor = skills.starting_divisors[len(chosen)]
    left = [skill for skill in skills.rows if skill.id not in chosen]
    if len(chosen) == count - 1 and "magic" not in chosen:
        if "spellcasting" in chosen:
            left = [skills["magic"]]
        else:
            left = [skill for skill in left if skill.id != "spellcasting"]

    def choice(skill: Ability) -> Choice[str]:
        maximum = character.maximum(skill)
        score = f"{share(maximum, divisor):2} (max {maximum:2})"
        work = "suits your work" if skill.id in suitable else ""
        about = notes(ease(costs.get(skill.id, 100)), work, skill.about)
        return Choice(skill.id, skill.name, f"{score}  {about}")

    def why_not(typed: str) -> str:
        if character.tables[Talents].get(typed):
            return "it is a talent, which everyone has"
        if (skill := skills.get(typed)) is None:
            return ""
        if skill.id in chosen:
            return "it is already held"
        return "Spellcasting is useless without Magic, so they must both be among the skills"

    part = _SHARES.get(divisor, f"1/{divisor} of")
    prompt = f"Skill {len(chosen) + 1} of {count}, at {part} its maximum"
    return Question("skills", prompt, [*map(choice, left)], why_not)
