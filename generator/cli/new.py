"""handouts new"""

import shutil
import textwrap
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from typer import Option, style

from generator.base.tables import Tables
from generator.base.text import series
from generator.cli.asking import Interview, NoQuestions, saving_nothing
from generator.cli.building import exclusive, options_of, printing, run_build, say_what_next
from generator.cli.merging import Merged
from generator.cli.terminal import (
    EngineOption,
    NoBuild,
    NoPdf,
    PaperOption,
    SeedOption,
    SystemOption,
    here,
    paper_of,
    say,
    stream_of,
    system_of,
)
from generator.people.games.omens import horoscope_of, learning_costs
from generator.people.games.registry import SYSTEM_IDS, command_of, game
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.roller import CastRoller
from generator.play.choices import Player, Thrown, faces_in
from generator.play.making import Making, checked
from generator.project.casts.folders import scan_casts
from generator.project.casts.joining import PLAYERS_CAST, cast_to_join, enrol
from generator.project.casts.other_casts import glance_at_others
from generator.project.casts.recipes import from_options
from generator.project.casts.rolling import Request, open_world
from generator.project.settings import read_settings
from generator.project.tables import check_tables, open_tables
from generator.project.yaml.reading import clean_text
from generator.rules.astrology.horoscope import emphasis, reading
from generator.rules.choosing import Choice, Question, ease
from generator.views.sky.chart import alignment_text

MOST_READINGS = 3
WIDEST = 100
_MERGED = Merged({id_: command_of(id_, "new") for id_ in SYSTEM_IDS})
_GAMES = [Choice(id_, game(id_).title, game(id_).about) for id_ in SYSTEM_IDS]
_THROWERS = [
    Choice(False, "The computer", "it throws them, and shows you each result"),
    Choice(True, "I do", "you throw real dice, and type in what they show"),
]


def _tell(interview: Interview, *lines: str) -> None:
    width = min(WIDEST, shutil.get_terminal_size().columns - 1)
    for line in lines:
        interview.say(textwrap.fill(line, width, initial_indent="  ", subsequent_indent="    "))


def _heading(interview: Interview, title: str) -> None:
    interview.say("", style(title, bold=True))


def _horoscope(person: Person, tables: Tables) -> list[str]:
    horoscope = horoscope_of(person, tables)
    born = f"Born on {person.birthday.removesuffix('.')}, and now {person.age}."
    lines = [f"{born} {emphasis(horoscope.chart, tables)}"]
    for alignment in horoscope.alignments[:MOST_READINGS]:
        lines.append(f"{alignment_text(alignment, tables)}. {reading(alignment, tables)}")
    by_cost: dict[int, list[str]] = {}
    for name, cost in learning_costs(person, tables).items():
        by_cost.setdefault(cost, []).append(name)
    leanings = [f"{ease(c)} to learn: {', '.join(by_cost[c])}" for c in sorted(by_cost) if ease(c)]
    return lines + (leanings or ["Nothing comes easier or harder than it does to others."])


def _settle_system(typed: str | None, usual: str, options: dict[str, Any], player: Player) -> str:
    """An option that only one system has is as good as naming it."""
    fitting = [id_ for id_ in SYSTEM_IDS if not _MERGED.misfits(id_, options)]
    if id_ := system_of(typed) or (fitting[0] if len(fitting) == 1 else None):
        player.give("system", game(id_).title)
    return player.choose(usual, lambda: Question("system", "Game", _GAMES))


def _walk_through(making: Making, interview: Interview, tables: Tables) -> None:
    _heading(interview, "The dice")
    making.attributes()
    _heading(interview, "Your place in the world")
    making.background()
    _heading(interview, "Your horoscope")
    making.player.tell(*_horoscope(making.person, tables))
    if terminal := making.player.terminal:
        # The list of skills would push it off the screen unread.
        terminal.line("Next, your skills", "(Enter to go on)", str)
    _heading(interview, "What you can do")
    making.numbers()
    _heading(interview, "Who you are")
    making.personality()
    if faces := making.player.faces:
        making.player.tell(f"Dice not needed: {series(map(str, faces))}")


@_MERGED.dress
def command(
    system: SystemOption = None,
    name: Annotated[str | None, Option(help="The character's name.")] = None,
    player: Annotated[str | None, Option(help="Who plays them; never on the public site.")] = None,
    gender: Annotated[str | None, Option(help="woman, man or other.")] = None,
    rank: Annotated[
        str | None, Option(help="nakome, very-low, low, middle, high or very-high.")
    ] = None,
    clan: Annotated[str | None, Option(help="Such as 'Sea Blue'.")] = None,
    homeland: Annotated[str | None, Option(help="For a Nakomé, such as Livyanu.")] = None,
    occupation: Annotated[str | None, Option("--occupation", "--work", help="Their work.")] = None,
    deity: Annotated[str | None, Option(help="Their god.")] = None,
    city: Annotated[str | None, Option(help="Such as Jakalla.")] = None,
    look: Annotated[str | None, Option(help="How they look, in your words.")] = None,
    manner: Annotated[str | None, Option(help="How they behave.")] = None,
    want: Annotated[str | None, Option(help="What they are after.")] = None,
    languages: Annotated[str | None, Option(help="Those that they speak: a,b.")] = None,
    secret: Annotated[
        bool | None, Option("--secret/--no-secret", help="Roll them a secret; by default, none.")
    ] = None,
    dice: Annotated[str | None, Option("--dice", help="Real dice, in order, like 6,2.")] = None,
    seed: SeedOption = None,
    cast: Annotated[
        str | None, Option(help=f"The cast to join or start: {PLAYERS_CAST} by default.")
    ] = None,
    no_questions: NoQuestions = False,
    paper: PaperOption = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
    engine: EngineOption = None,
    **options: Any,
) -> None:
    """What you leave out is asked on a terminal, and otherwise chosen to suit."""
    paths, build_options = here(), options_of(paper, no_pdf, engine)
    tables, seed = open_tables(paths), seed and clean_text(seed).strip()
    check_tables(tables)
    cast = cast and " ".join(clean_text(cast).split())
    from_options({"title": cast}, tables)
    joining = cast_to_join(cast, paths, tables)
    world = open_world(read_settings(paths, tables), tables)
    faces = [] if dice is None else faces_in(dice)
    answers = {
        "name": name, "player": player, "gender": gender, "rank": rank, "clan": clan,
        "homeland": homeland, "occupation": occupation, "deity": deity, "city": city,
        "look": look, "manner": manner, "want": want, "languages": languages,
        "secret": {True: "yes", False: "no", None: None}[secret],
    }  # fmt: skip
    joined = joining.id if joining else None
    others = glance_at_others(scan_casts(paths), joined, seed or "", paths, tables)
    world = replace(world, others=others)
    interview = Interview(no_questions)
    stream = stream_of(seed, "new")
    thrown: Thrown = {}

    def make() -> tuple[Person, Recipe]:
        chooser = Player(
            partial(_tell, interview), interview if interview.is_open else None, thrown
        )
        chooser.faces = faces
        usual = joining.file.system if joining else Recipe().system
        id_ = _settle_system(system, usual, options, chooser)
        if chooser.terminal and not (dice or seed):
            who_throws = Question("thrower", "Who throws the dice", _THROWERS)
            chooser.throws_own = chooser.choose(False, lambda: who_throws)
        recipe = Recipe(kind="pcs", system=id_, count=1, experience="novice")
        roller = CastRoller(recipe, world, joining.people if joining else {})
        person: Person = roller.system.person.model_validate({"name": "?"})
        for key, typed in answers.items():
            # A slip in these is refused now, and not after a dozen questions.
            if typed and key in ("name", "player", "gender", "rank", "look", "manner", "want"):
                typed = checked(person, key, clean_text(typed))
            chooser.give(key, typed)
        why = f"this character plays {game(id_).title}"
        guide = _MERGED.run(id_, why, options, person, tables, chooser)
        _walk_through(Making(person, roller, guide, chooser, stream), interview, tables)
        return person, recipe

    with saving_nothing():
        _heading(interview, "A new character")
        if interview.is_open:
            _tell(interview, "Enter takes the suggested answer. Ctrl-C stops, and saves nothing.")
        person, recipe = interview.run(make)
    with exclusive(paths), printing(build_options) as printer:
        request = Request("pcs", {}, cast=cast or None, paper=paper_of(paper))
        cast_id, path = enrol(person, recipe, request, paths, tables)
        say("", f"Saved {person.name} in {paths.relpath(path)}")
        if not no_build:
            # A new cast remembers its paper, and the other casts keep theirs.
            build_options = build_options if joining else build_options._replace(paper=None)
            say_what_next(run_build(paths, build_options, printer, tables), cast_id)
