"""Making a player's own character: what a roller does, with the player to choose."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from generator.base.errors import UsageError
from generator.people.models.person import Person
from generator.people.models.provenance import still_true
from generator.people.rolling.personality import give_kit
from generator.people.rolling.roller import CastRoller, roll_birth
from generator.play.backgrounds import Backgrounds, Guide
from generator.play.choices import Player, listed, yes_or_no
from generator.rules.dice import Stream


def checked(person: Person, key: str, typed: object) -> Any:
    """A field's value as a file would give it."""
    try:
        return getattr(type(person).model_validate({"name": "?", key: typed}), key)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UsageError(f"{key}: {reason}") from None


class Making:
    """Its steps are called in order."""

    def __init__(
        self, person: Person, roller: CastRoller, guide: Guide, player: Player, stream: Stream
    ) -> None:
        self.person, self.roller, self.guide = person, roller, guide
        self.player, self.stream = player, stream
        self.training = replace(roller.training(stream), chooser=player)

    def _write(self, key: str, prompt: str) -> None:
        def check(typed: str) -> str:
            return str(checked(self.person, key, typed))

        setattr(self.person, key, self.player.write(key, prompt, getattr(self.person, key), check))

    def attributes(self) -> None:
        self.guide.throw_attributes(self.stream.branch("attributes"))

    def background(self) -> None:
        person, roller = self.person, self.roller
        backgrounds = Backgrounds(roller.population, self.guide, self.player)
        niche, chosen = backgrounds.choose(self.stream.branch("background")), backgrounds.chosen
        person.rank = niche.rank
        roller.settle(person, niche, self.training, self.stream.branch("age"))
        person.homeland = None if niche.clan else chosen["homeland"]
        person.gender = checked(person, "gender", chosen["gender"])
        person.aridani = person.gender == "woman" and niche.clan is not None
        roller.give_name(person, self.stream.branch("name"))
        self._write("name", "Name")
        roll_birth(person, self.stream.branch("chart"), roller.world)

    def numbers(self) -> None:
        self.guide.train(self.training, self.stream.branch("numbers"))

    def personality(self) -> None:
        person, player, personalities = self.person, self.player, self.roller.personalities
        personalities.give("", person, self.stream.branch("personality"))
        give_kit(person, self.roller.book, self.stream.branch("kit"))
        for key in ("look", "manner", "want"):
            self._write(key, key.capitalize())
        yes, no = "one is rolled, for you and the GM alone", "nothing to hide, so far"
        if not player.choose(False, lambda: yes_or_no("secret", "A secret", yes, no)):
            person.secrets = []
        person.drawn = still_true(person.drawn, person)
        self._languages()
        self._write("player", "Your own name, as the player")

    def _languages(self) -> None:
        """Only what the player names: the sheet already shows their homeland and their skills."""

        def check(typed: str) -> str:
            return ", ".join(checked(self.person, "languages", listed([typed])))

        typed = self.player.write("languages", "Languages that you speak", "", check)
        self.person.languages = listed([typed])
