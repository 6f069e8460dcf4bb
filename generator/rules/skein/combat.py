"""A bout between two Skein characters."""

from collections import Counter
from typing import Literal, NamedTuple

from generator.base.tables import Tables
from generator.rules.dice import Roller
from generator.rules.skein.character import Rating, Skein
from generator.rules.skein.rolls import Roll, roll
from generator.rules.skein.tables import Careers

Tactic = Literal["never", "deadly", "always"]
"""When a fighter who has not yet acted gives up the attack to parry a hit."""

ATTACKS = ("weapon-attack", "brawling", "missile-use")
LONGEST_BOUT = 200


def skill_for(weapon: str, tables: Tables) -> str:
    """Any weapon that is not named like a known missile is taken to be a hand weapon."""
    missiles = tables[Careers].weapons.get("missile-use", [])
    is_missile = any(name.lower().removesuffix("s") in weapon.lower() for name in missiles)
    return "missile-use" if is_missile else "weapon-attack"


def best_attack(character: Skein) -> Rating | None:
    """With the weapon carried or bare hands, where either is known."""
    known = [skill for skill in ATTACKS if character.knows(skill)]
    if weapon := character.stats.weapon:
        at_hand = (skill_for(weapon, character.tables), "brawling")
        known = [skill for skill in at_hand if skill in known] or known
    return max(map(character.rating, known), key=lambda rating: rating.score, default=None)


def damage(attack: int, parry: int, armour: int) -> int:
    return max(0, max(0, attack - parry) - armour)


class Fighter(NamedTuple):
    """The numbers that a bout needs, as they stand before its first blow."""

    body: int
    mind: int
    attack: int | None
    parry: int | None
    armour: int
    attack_tires: bool = True
    """Whether the attack skill rests on Body, and so falls with wounds."""
    modifier: int = 0

    @classmethod
    def of(cls, character: Skein, attack: Rating | None, modifier: int = 0) -> "Fighter":
        return cls(
            character.current("body"),
            character.current("mind"),
            attack.score if attack else None,
            character.rating("weapon-parry").score if character.knows("weapon-parry") else None,
            character.armour().score,
            attack is not None and character.ability(attack.name).primary == "body",
            modifier,
        )


class Blow(NamedTuple):
    round: int
    attacker: int
    attack: Roll
    parry: Roll | None
    armour: Roll | None
    damage: int
    body_left: int


class Bout(NamedTuple):
    winner: int | None
    blows: list[Blow]


def fight(
    fighters: tuple[Fighter, Fighter], dice: Roller, tactic: Tactic = "deadly", opener: int = 0
) -> Bout:
    """To 0 Body. Equal Minds strike at once, so both may fall; a stalemate has no winner.

    Only one who has not yet thrown an attack can give it up to parry. So where equals may parry,
    they take turns at throwing first, starting with the opener.
    """
    wounds = [0, 0]
    blows: list[Blow] = []
    order = sorted((opener, 1 - opener), key=lambda side: -fighters[side].mind)
    at_once = fighters[0].mind == fighters[1].mind
    take_turns = at_once and tactic != "never" and any(f.parry is not None for f in fighters)

    def left(side: int) -> int:
        return max(0, fighters[side].body - wounds[side])

    for number in range(1, LONGEST_BOUT + 1):
        if not (left(0) and left(1)):
            break
        at_start = wounds.copy()
        acted = [False, False]
        for side in order:
            me, foe, other = fighters[side], fighters[1 - side], 1 - side
            if acted[side] or me.attack is None or not (at_once or left(side)):
                continue
            acted[side] = True
            hurt = (at_start if at_once else wounds)[side] * me.attack_tires
            attack = roll(dice, me.attack - hurt, "skill", me.modifier)
            parry = armour = None
            if attack.success and not acted[other] and foe.parry is not None:
                deadly = tactic == "deadly" and attack.degree >= left(other)
                if tactic == "always" or deadly or foe.attack is None:
                    acted[other] = True
                    parry = roll(dice, foe.parry - wounds[other])
            parried = parry.degree if parry else 0
            if attack.degree > parried and foe.armour:
                armour = roll(dice, foe.armour, "armour")
            harm = damage(attack.degree, parried, armour.degree if armour else 0)
            wounds[other] += harm
            blows.append(Blow(number, side, attack, parry, armour, harm, left(other)))
        if take_turns:
            order.reverse()
    standing = [side for side in (0, 1) if left(side)]
    return Bout(standing[0] if len(standing) == 1 else None, blows)


def trials(
    fighters: tuple[Fighter, Fighter], dice: Roller, count: int, tactic: Tactic = "deadly"
) -> Counter[int | None]:
    return Counter(fight(fighters, dice, tactic, number % 2).winner for number in range(count))
