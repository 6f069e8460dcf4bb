"""handouts play spell"""

from generator.base.errors import UsageError
from generator.play.session import Outcome, Session, Who
from generator.systems.ept.commands import working


def command(session: Session, who: Who) -> Outcome:
    """Roll against the chance of failure."""
    name, caster = working.at_the_table(session, who)
    if not caster.top_spell_group:
        raise UsageError(f"{name} cannot cast spells")
    odds, face = caster.casting_odds(), session.dice.die(100)
    line = working.check_text(f"{name}, a spell", odds, face)
    return Outcome([line], working.check_data(odds, face))
