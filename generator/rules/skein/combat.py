"""A fight between two sides, each of one Skein character or many."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.base.tables import Tables
from generator.rules.dice import Roller, Stream
from generator.rules.morale import CauseId, Ranks, breaks
from generator.rules.skein.character import Rating, Skein
from generator.rules.skein.rolls import Roll, RollKind, degrees, roll
from generator.rules.skein.tables import Careers

Tactic = Literal["never", "deadly", "always"]
"""When a fighter gives up the round's attack to parry a hit. For "deadly" that is a hit that could
kill, if it comes before their turn. For "always" it is any hit, and they wait for one."""
Throw = Callable[[int, RollKind, int], int]
"""The degree of one roll, from its score, kind and modifier; 0 is a failure."""

ATTACKS = ("weapon-attack", "brawling", "missile-use")
LONGEST_BOUT = 200
_MISS = False, 0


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
    parry_modifier: int = 0
    tactic: Tactic = "deadly"
    runs: frozenset[CauseId] = frozenset()
    leads: bool = False

    @classmethod
    def of(cls, character: Skein, attack: Rating | None) -> "Fighter":
        return cls(
            character.current("body"),
            character.current("mind"),
            attack.score if attack else None,
            character.rating("weapon-parry").score if character.knows("weapon-parry") else None,
            character.armour().score,
            attack is not None and character.ability(attack.name).primary == "body",
        )

    @property
    def may_parry(self) -> bool:
        return self.parry is not None and self.tactic != "never"

    @property
    def waits(self) -> bool:
        """Whether they let their turn pass, so as to be free to parry."""
        return self.parry is not None and self.tactic == "always"


class Blow(NamedTuple):
    round: int
    attacker: int
    target: int
    attack: Roll
    parry: Roll | None
    armour: Roll | None
    damage: int
    body_left: int


class Bout(NamedTuple):
    winner: int | None
    """The side, 0 or 1."""
    blows: list[Blow]
    fallen: list[int]
    fled: dict[int, int]
    """The round after which each ran."""


class Tally(NamedTuple):
    wins: Counter[int | None]
    falls: Counter[int]
    """How often each fighter fell."""
    unscathed: Counter[int]
    """How often each side won with nobody fallen."""


def throws_of(dice: Roller) -> Throw:
    return lambda score, kind, modifier: roll(dice, score, kind, modifier).degree


def quick_throws(stream: Stream) -> Throw:
    """The very same odds as the dice give, looked up with one random number."""
    fraction = stream.fraction
    return lambda score, kind, modifier: degrees(score, kind, modifier)[int(fraction() * 1000)]


class _Field:
    """The rules of a fight. The fighters before `split` are side 0, and the rest side 1.

    Equal Minds strike at once, so both may fall. Only one who has not yet thrown an attack can give
    it up to parry, so where equals may parry, the sides take turns at throwing first. Those who
    wait to parry strike last, if nothing has hit them, and take turns in the same way.
    """

    def __init__(self, fighters: Sequence[Fighter], split: int, throw: Throw) -> None:
        self.fighters, self.split, self.throw = fighters, split, throw
        self.sides = range(split), range(split, len(fighters))
        self.leaders = [[one for one in side if fighters[one].leads] for side in self.sides]
        self.turns = [self._turns(first) for first in (0, 1)]
        self.on_blow: Callable[[int, int, int, bool, int], None] | None = None
        """Told the round, attacker and target, whether there was a parry, and the damage."""

    def _turns(self, first: int) -> tuple[list[list[int]], list[list[int]]]:
        """Those of each Mind, as they throw in even rounds and in odd ones."""
        fighters = self.fighters
        order = sorted([*self.sides[first], *self.sides[1 - first]], key=self._slowness)
        prompt = self._by_mind([one for one in order if not fighters[one].waits])
        waiting = self._by_mind([one for one in order if fighters[one].waits])
        swapped = [
            equals[::-1] if any(fighters[one].may_parry for one in equals) else equals
            for equals in prompt
        ]
        return swapped + [equals[::-1] for equals in waiting], prompt + waiting[::-1]

    def _by_mind(self, order: list[int]) -> list[list[int]]:
        return [list(equals) for _, equals in groupby(order, self._slowness)]

    def _slowness(self, one: int) -> int:
        return -self.fighters[one].mind

    def fight(self, opener: int) -> int | None:
        """Until one side has fallen or run. A stalemate has no winner."""
        fighters, split = self.fighters, self.split
        self.left = left = [fighter.body for fighter in fighters]
        self.standing = standing = [[one for one in side if left[one]] for side in self.sides]
        self.targets = targets = [-1] * len(fighters)
        self.fled: dict[int, int] = {}
        fled, throw = self.fled, self.throw
        for number in range(1, LONGEST_BOUT + 1):
            if not (standing[0] and standing[1]):
                break
            acted = [False] * len(fighters)
            for equals in self.turns[opener][number % 2]:
                before = left.copy()
                for one in equals:
                    me, enemies = fighters[one], standing[one < split]
                    if acted[one] or not before[one] or one in fled:
                        continue
                    if me.attack is None or not enemies:
                        continue
                    acted[one] = True
                    if targets[one] not in enemies:
                        targets[one] = self._choose(one, enemies)
                    score = me.attack - (me.body - before[one] if me.attack_tires else 0)
                    degree = throw(score, "skill", me.modifier)
                    parries, harm = self._land(degree, targets[one], acted) if degree else _MISS
                    if self.on_blow:
                        self.on_blow(number, one, targets[one], parries, harm)
            if standing[0] and standing[1]:
                self._test_morale(number)
        return None if bool(standing[0]) == bool(standing[1]) else int(bool(standing[1]))

    def _choose(self, one: int, enemies: list[int]) -> int:
        """Whoever has the fewest on them; then one's own attacker, the most hurt, the deadliest."""
        fighters, targets, left = self.fighters, self.targets, self.left
        taken = [targets[friend] for friend in self.standing[one >= self.split]]
        fewest = min(map(taken.count, enemies))
        return min(
            (targets[e] != one, left[e] - fighters[e].body, -(fighters[e].attack or 0), e)
            for e in enemies
            if taken.count(e) == fewest
        )[-1]

    def _land(self, degree: int, target: int, acted: list[bool]) -> tuple[bool, int]:
        """Whether the target tries to parry a hit, and the damage that gets through."""
        foe, left, parries, parried = self.fighters[target], self.left[target], False, 0
        if foe.parry is not None and not acted[target]:
            deadly = foe.tactic == "deadly" and degree >= left
            if deadly or foe.waits or foe.attack is None:
                acted[target] = parries = True
                parried = self.throw(foe.parry - (foe.body - left), "skill", foe.parry_modifier)
        absorbed = self.throw(foe.armour, "armour", 0) if degree > parried and foe.armour else 0
        harm = damage(degree, parried, absorbed)
        self.left[target] = max(0, left - harm)
        if harm >= left:
            self.standing[target >= self.split].remove(target)
        return parries, harm

    def _test_morale(self, number: int) -> None:
        """At the end of a round, all at once, so a rout takes a round to spread."""
        for side, standing, leaders in zip(self.sides, self.standing, self.leaders, strict=True):
            is_leaderless = bool(leaders) and set(leaders).isdisjoint(standing)
            ranks = Ranks(len(side), len(side) - len(standing), is_leaderless)
            for one in standing.copy():
                me = self.fighters[one]
                if me.runs and breaks(me.runs, me.body - self.left[one], me.body, ranks):
                    self.fled[one] = number
                    standing.remove(one)

    def fallen(self) -> list[int]:
        return [one for one, body in enumerate(self.left) if not body]


def fight(fighters: Sequence[Fighter], dice: Roller, split: int = 1) -> Bout:
    """Blow by blow. The first `split` fighters are against the rest."""
    rolls: list[Roll] = []
    blows: list[Blow] = []

    def throw(score: int, kind: RollKind, modifier: int) -> int:
        rolls.append(roll(dice, score, kind, modifier))
        return rolls[-1].degree

    def note(number: int, one: int, target: int, parries: bool, harm: int) -> None:
        parry = rolls[1] if parries else None
        armour = rolls[-1] if rolls[-1].kind == "armour" else None
        blows.append(Blow(number, one, target, rolls[0], parry, armour, harm, field.left[target]))
        rolls.clear()

    field = _Field(fighters, split, throw)
    field.on_blow = note
    return Bout(field.fight(0), blows, field.fallen(), field.fled)


def trials(fighters: Sequence[Fighter], throw: Throw, count: int, split: int = 1) -> Tally:
    field, tally = _Field(fighters, split, throw), Tally(Counter(), Counter(), Counter())
    for number in range(count):
        winner, fallen = field.fight(number % 2), field.fallen()
        tally.wins[winner] += 1
        tally.falls.update(fallen)
        if winner is not None and not any(one in field.sides[winner] for one in fallen):
            tally.unscathed[winner] += 1
    return tally
