"""An adventure as the Markdown that the GM reads and edits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from generator.base.tables import Tables
from generator.base.text import capital, series, signed, slug
from generator.people.adventures.casting import plural_of
from generator.people.adventures.filling import Adventure
from generator.people.adventures.frames import (
    Adventuring,
    Blackmail,
    Dilemma,
    Fight,
    KnackRoll,
    Scene,
    advice_for,
)
from generator.people.adventures.slots import LEADER, fill
from generator.people.adventures.spotlights import Hold, abilities_of, spare_rolls
from generator.people.games.protocols import measures_of
from generator.people.games.registry import game
from generator.people.games.sections import playable
from generator.people.models.foe import Foe
from generator.people.society.party_goals import opposed_goals

SEATING = 15
"""In minutes, like the next two."""
BREAK = 20
ENDING = 10
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _box(kind: str, title: str, *paragraphs: str) -> str:
    return f"> [!{kind}] {title}\n" + "\n>\n".join(f"> {text}" for text in paragraphs if text)


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


class _AdventureWriter:
    def __init__(self, adventure: Adventure, tables: Tables) -> None:
        self.adventure = adventure
        self.frame = adventure.frame
        self.tables = tables
        self.table = tables[Adventuring]
        self.spotlights_left = list(adventure.spotlights)
        party = adventure.party.values()
        self.held = {measure.name for person in party for measure in measures_of(person, tables)}
        lengths = [scene.minutes for scene in self.frame.scenes]
        ends = list(accumulate(lengths, initial=SEATING))
        half = (ends[-1] + ENDING) / 2
        self.resumes_at = min(range(1, len(ends)), key=lambda place: abs(ends[place] - half))
        self.starts = [at + BREAK if n >= self.resumes_at else at for n, at in enumerate(ends)]
        """The minute at which each scene begins, and then the ending."""

    def _way(self, ability: str) -> str:
        return ", ".join(filter(None, [ability, self.table.ways.get(slug(ability))]))

    def _roll(self, roll: KnackRoll) -> str:
        (knack,) = playable([self.table[roll.knack]], self.adventure.system, self.tables)
        abilities = abilities_of(knack, self.adventure.system, self.tables)
        usual = next((name for name in abilities if name in self.held), abilities[0])
        lit = [one for one in self.spotlights_left if one.knack == roll.knack]
        self.spotlights_left = [one for one in self.spotlights_left if one not in lit]
        member = self.adventure.member
        ways = [f"{self._way(one.ability)}, a moment for {member(one.who)}" for one in lit]
        if usual not in (one.ability for one in lit):
            ways.append(self._way(usual))
        return (
            f"**{capital(roll.to)}** ({'; or '.join(ways)})\n"
            f"    - *Success:* {roll.success}\n    - *Failure:* {roll.failure}"
        )

    def _secret(self, blackmail: Blackmail, hold: Hold) -> str:
        who = self.adventure.member(hold.who)
        return _box(
            "complication",
            "A secret comes home",
            f"{blackmail.when} Take aside {who}, whose slip reads: *{hold.secret}*",
            f"{{{blackmail.by}}} {hold.means} **The price:** {blackmail.price}",
        )

    def _fight(self, fight: Fight, foes: Mapping[str, Foe]) -> str:
        def named(id_: str, foe: Foe) -> str:
            if foe.leader:
                return self.adventure.link(id_) + (f" ({foe.role.lower()})" if foe.role else "")
            plural = plural_of(fight.minions, self.tables)
            return self.adventure.link(id_, f"{_NUMBERS[foe.count]} {plural}")

        weight = "The main fight" if fight.difficulty == "main" else "A lesser fight"
        return _box(
            "fight",
            fight.name,
            f"**{weight}:** {series(named(*pair) for pair in foes.items())}. {fight.ground}",
            f"**A way round:** {fight.way_round}",
            f"**If they yield, flee or fall:** {fight.defeat}",
        )

    def _choice(self, choice: Dilemma) -> str:
        member = self.adventure.member
        clashes = [
            f"{member(first)} and {member(second)} are at odds over {about}."
            for first, second, about in opposed_goals(self.adventure.party, self.tables)
        ]
        return _box(
            "choice",
            "The choice",
            choice.question,
            f"**Clan:** {choice.clan}",
            f"**God:** {choice.god}",
            f"**Honour:** {choice.honour}",
            " ".join(["Go round the table, and hear everyone.", *clashes]),
        )

    def _scene(self, place: int, scene: Scene) -> Iterator[str]:
        adventure = self.adventure
        rolls = scene.rolls
        if scene.fight is self.frame.main_fight:
            rolls = [*rolls, *spare_rolls(self.frame, adventure.spotlights, self.tables)]
        yield f"## {place + 1}. {scene.name} *{_clock(self.starts[place])}, {scene.minutes} min*"
        if scene.aim:
            yield f"**Aim:** {scene.aim}"
        if scene.aloud:
            yield f"> {scene.aloud}"
        yield from scene.text
        yield _list(map(self._roll, rolls))
        if scene.twist:
            yield f"**If there is time:** {scene.twist}"
        if scene.secret and place in adventure.holds:
            yield self._secret(scene.secret, adventure.holds[place])
        if scene.fight:
            yield self._fight(scene.fight, adventure.fights[place])
        if scene.choice:
            yield self._choice(scene.choice)
        if scene.then:
            yield f"**Next:** {scene.then}"
        if place + 1 == self.resumes_at:
            yield f"### Break *{_clock(self.starts[place + 1] - BREAK)}, {BREAK} min*"

    def _people(self) -> Iterator[str]:
        yield from (f"**{{{key}}}** {part.about}" for key, part in self.frame.people.items())
        fight = self.frame.main_fight
        if fight and fight.leader:
            yield f"**{{{LEADER}}}** {fight.leader.about}"

    def _omens(self, day: str, omens: Mapping[str, int]) -> str:
        felt = sorted(self.held & set(omens), key=lambda n: (-omens[n], n))
        if not felt:
            return f"**Omens.** On {day} the sky leaves the party’s rolls alone."
        changes = ", ".join(f"{name} {signed(omens[name])}" for name in felt)
        points = game(self.adventure.system).omens_in
        return f"**Omens.** For {day}, in {points}, throughout: {changes}."

    def paragraphs(self, day: str, omens: Mapping[str, int]) -> Iterator[str]:
        frame = self.frame
        yield f"# {frame.title}"
        yield f"*{frame.pitch}*"
        yield _box("truth", "The truth", frame.truth)
        yield "## Who is who"
        yield _list(self._people())
        yield f"## Before you begin *{_clock(0)}, {SEATING} min*"
        yield from self.table.running
        if advice := advice_for(self.adventure.system, self.tables):
            yield from (f"**Rolls.** {advice.rolls}", f"**Wounds.** {advice.wounds}")
        yield self._omens(day, omens)
        yield f"**If you run late.** {frame.late}"
        for place, scene in enumerate(frame.scenes):
            yield from self._scene(place, scene)
        yield f"## How it ends *{_clock(self.starts[-1])}, {ENDING} min*"
        yield from (f"**{ending.name}.** {ending.text}" for ending in frame.endings)
        yield "Last, have each player read out their secret, and say whether they won their goal."
        if frame.astray:
            yield from ("## If they go astray", *frame.astray)


def write_adventure(
    adventure: Adventure, day: str, omens: Mapping[str, int], tables: Tables
) -> str:
    paragraphs = list(_AdventureWriter(adventure, tables).paragraphs(day, omens))
    text = " ".join(paragraphs).lower()
    used = (one for one in tables[Adventuring].words if one.word.lower() in text)
    paragraphs += ["## Words and names", _list(f"**{one.word}:** {one.sense}" for one in used)]
    paragraphs.append(f"**Spare names:** {', '.join(adventure.spare_names)}.")
    return fill("\n\n".join(filter(None, paragraphs)), adventure.words) + "\n"
