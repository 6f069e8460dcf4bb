"""handouts play spell"""

from generator.base.errors import UsageError
from generator.play.parameters import Day, SpellWords, Who
from generator.play.session import Outcome, Session
from generator.rules.ept.spells import known_spells
from generator.rules.spells import choose_spell
from generator.systems.ept.commands import working


def command(session: Session, who: Who, spell: SpellWords = None, day: Day = None) -> Outcome:
    """Roll against the chance of failure."""
    name, caster = working.at_the_table(session, who)
    if not caster.top_spell_group:
        raise UsageError(f"{name} cannot cast spells")
    known = {one.name: one for one in known_spells(caster)}
    chosen = known[choose_spell(" ".join(spell), list(known))] if spell else None
    if day and not chosen:
        raise UsageError("omens differ from spell to spell; name one, or drop --day")
    omen = session.omens("ept", day).get(chosen.name, 0) if chosen else 0
    odds = caster.casting_odds()._replace(omens=omen)
    face = session.dice.die(100)
    lines = [working.check_text(f"{name}, {chosen.name if chosen else 'a spell'}", odds, face)]
    data = working.check_data(odds, face)
    if chosen:
        data |= {"spell": chosen.name, "effect": chosen.effect}
        if chosen.effect and odds.succeeds(face):
            lines.append(f"At level {caster.stats.level} (a house effect): {chosen.effect}")
    return Outcome(lines, data)
