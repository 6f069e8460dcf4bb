"""A fight between two sides, each of one Skein character or many."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.base.tables import Tables
from generator.rules.dice import Roller, Stream
from generator.rules.morale import CauseId, SideState, runs_away
from generator.rules.skein.character import Rating, Skein
from generator.rules.skein.rolls import Roll, RollKind, degrees, roll
from generator.rules.skein.tables import Careers

Tactic = Literal["never", "deadly", "always"]
"""When a fighter gives up the round's attack to parry a hit. For "deadly" that is a hit that could
kill, if it comes before their turn. For "always" it is any hit, and they wait for one."""
Thrower = Callable[[int, RollKind, int], int]
"""The degree of one roll, from its score, kind and modifier; 0 is a failure."""

ATTACKS = ("weapon-attack", "brawling", "missile-use")
LONGEST_BOUT = 200
_MISS = False, 0


def skill_for(weapon: str, tables: Tables) -> str:
    """The skill that a weapon takes. One not named like a known missile is a hand weapon."""
    missiles = tables[Careers].weapons.get("missile-use", [])
    is_missile = any(name.lower().removesuffix("s") in weapon.lower() for name in missiles)
    return "missile-use" if is_missile else "weapon-attack"


def best_attack(character: Skein) -> Rating | None:
    """Their best attack skill, preferring those for the weapon carried and for bare hands."""
    known = [skill for skill in ATTACKS if character.knows(skill)]
    if weapon := character.stats.weapon:
        at_hand = (skill_for(weapon, character.tables), "brawling")
        known = [skill for skill in at_hand if skill in known] or known
    return max(map(character.rating, known), key=lambda rating: rating.score, default=None)


def damage(attack: int, parry: int, armour: int) -> int:
    return max(0, attack - parry - armour)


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


def throws_of(dice: Roller) -> Thrower:
    return lambda score, kind, modifier: roll(dice, score, kind, modifier).degree


def quick_throws(stream: Stream) -> Thrower:
    """Throws with the very same odds as the dice give, from one random number each."""
    fraction = stream.fraction
    return lambda score, kind, modifier: degrees(score, kind, modifier)[int(fraction() * 1000)]


class _Battle:
    """The rules of a fight. The fighters before `split` are side 0, and the rest side 1.

    Equal Minds strike at once, so both may fall. Only one who has not yet thrown an attack can give
    it up to parry, so where equals may parry, the sides take turns at throwing first. Those who
    wait to parry strike last, if nothing has hit them, and take turns in the same way.
    """

    def __init__(self, fighters: Sequence[Fighter], split: int, throw: Thrower) -> None:
        self.fighters = fighters
        self.split = split
        self.throw = throw
        self.sides = range(split), range(split, len(fighters))
        self.leaders = [[one for one in side if fighters[one].leads] for side in self.sides]
        self.turns = [self._turns(first) for first in (0, 1)]
        self.on_blow: Callable[[int, int, int, bool, int], None] | None = None
        """Called with the round, attacker and target, whether there was a parry, and the damage."""

    def _turns(self, first: int) -> tuple[list[list[int]], list[list[int]]]:
        """The order of play in even rounds and in odd ones, in groups of equal Mind."""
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
        """Fights until one side has fallen or run. Gives the winning side, or None for a draw."""
        fighters = self.fighters
        self.body = [fighter.body for fighter in fighters]
        """What each has left."""
        self.standing = standing = [[one for one in side if self.body[one]] for side in self.sides]
        self.targets = targets = [-1] * len(fighters)
        self.fled: dict[int, int] = {}
        for number in range(1, LONGEST_BOUT + 1):
            if not (standing[0] and standing[1]):
                break
            acted = [False] * len(fighters)
            for equals in self.turns[opener][number % 2]:
                before = self.body.copy()
                for one in equals:
                    fighter = fighters[one]
                    enemies = standing[one < self.split]
                    if acted[one] or not before[one] or one in self.fled:
                        continue
                    if fighter.attack is None or not enemies:
                        continue
                    acted[one] = True
                    if targets[one] not in enemies:
                        targets[one] = self._choose_target(one, enemies)
                    wounds = fighter.body - before[one] if fighter.attack_tires else 0
                    degree = self.throw(fighter.attack - wounds, "skill", fighter.modifier)
                    parries, harm = self._land(degree, targets[one], acted) if degree else _MISS
                    if self.on_blow:
                        self.on_blow(number, one, targets[one], parries, harm)
            if standing[0] and standing[1]:
                self._test_morale(number)
        return None if bool(standing[0]) == bool(standing[1]) else int(bool(standing[1]))

    def _choose_target(self, one: int, enemies: list[int]) -> int:
        """Whoever has the fewest on them; then one's own attacker, the most hurt, the deadliest."""
        taken = [self.targets[friend] for friend in self.standing[one >= self.split]]
        fewest = min(map(taken.count, enemies))

        def preference(enemy: int) -> tuple[bool, int, int]:
            fighter = self.fighters[enemy]
            wounds = fighter.body - self.body[enemy]
            return self.targets[enemy] == one, wounds, fighter.attack or 0

        return max((enemy for enemy in enemies if taken.count(enemy) == fewest), key=preference)

    def _land(self, degree: int, target: int, acted: list[bool]) -> tuple[bool, int]:
        """Whether the target tries to parry a hit, and the damage that gets through."""
        foe = self.fighters[target]
        body_left = self.body[target]
        parries = False
        parried = 0
        if foe.parry is not None and not acted[target]:
            deadly = foe.tactic == "deadly" and degree >= body_left
            if deadly or foe.waits or foe.attack is None:
                acted[target] = parries = True
                wounds = foe.body - body_left
                parried = self.throw(foe.parry - wounds, "skill", foe.parry_modifier)
        absorbed = self.throw(foe.armour, "armour", 0) if degree > parried and foe.armour else 0
        harm = damage(degree, parried, absorbed)
        self.body[target] = max(0, body_left - harm)
        if harm >= body_left:
            self.standing[target >= self.split].remove(target)
        return parries, harm

    def _test_morale(self, number: int) -> None:
        """Foes run at the end of a round, all at once, so a rout takes a round to spread."""
        for side, standing, leaders in zip(self.sides, self.standing, self.leaders, strict=True):
            is_leaderless = bool(leaders) and set(leaders).isdisjoint(standing)
            state = SideState(len(side), len(side) - len(standing), is_leaderless)
            for one in standing.copy():
                fighter = self.fighters[one]
                wounds = fighter.body - self.body[one]
                if fighter.runs and runs_away(fighter.runs, wounds, fighter.body, state):
                    self.fled[one] = number
                    standing.remove(one)

    def fallen(self) -> list[int]:
        return [one for one, body in enumerate(self.body) if not body]


def fight(fighters: Sequence[Fighter], dice: Roller, split: int = 1) -> Bout:
    """One fight, blow by blow. The first `split` fighters are against the rest."""
    rolls: list[Roll] = []
    blows: list[Blow] = []

    def throw(score: int, kind: RollKind, modifier: int) -> int:
        rolls.append(roll(dice, score, kind, modifier))
        return rolls[-1].degree

    def note(number: int, one: int, target: int, parries: bool, harm: int) -> None:
        parry = rolls[1] if parries else None
        armour = rolls[-1] if rolls[-1].kind == "armour" else None
        blows.append(Blow(number, one, target, rolls[0], parry, armour, harm, battle.body[target]))
        rolls.clear()

    battle = _Battle(fighters, split, throw)
    battle.on_blow = note
    return Bout(battle.fight(0), blows, battle.fallen(), battle.fled)


def trials(fighters: Sequence[Fighter], throw: Thrower, count: int, split: int = 1) -> Tally:
    """The same fight many times over, with the sides opening it by turns."""
    battle = _Battle(fighters, split, throw)
    tally = Tally(Counter(), Counter(), Counter())
    for number in range(count):
        winner = battle.fight(number % 2)
        fallen = battle.fallen()
        tally.wins[winner] += 1
        tally.falls.update(fallen)
        if winner is not None and not any(one in battle.sides[winner] for one in fallen):
            tally.unscathed[winner] += 1
    return tally
