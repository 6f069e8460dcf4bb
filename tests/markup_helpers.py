"""A small world for links to lead into: Arjan and the inn are public, Vara and the plot not."""

from dataclasses import dataclass

from generator.base.errors import UserError
from generator.markup.convert import to_html
from generator.markup.source import BrokenLink, PlacedPicture, Source, Target


@dataclass
class World:
    private: bool = False
    line_breaks: bool = False
    is_adventure: bool = False

    def embed(self, typed):
        return None

    def link(self, typed):
        name, mark, heading = typed.lower().partition("#")
        targets = {
            "arjan": Target("arjan.html", "Arjan"),
            "inn": Target(f"inn.html{mark}{heading}", "The Inn"),
            "unlinked": Target("", "A & <B>"),
            "vara": Target("vara.html", "Vara", not self.private),
            "plot": Target("plot.html", "Plot", not self.private, "another page"),
        }
        if target := targets.get(name.removesuffix(".md")):
            return target
        raise BrokenLink(f"no {typed}")

    def picture(self, mention):
        if "gone" in mention.message:
            raise UserError(mention)
        return PlacedPicture(f"small/{mention.message}", f"full/{mention.message}")


def converted(text, private=False):
    return to_html(Source(text, "page.md", 1), World(private))
