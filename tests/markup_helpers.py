"""A small world for links to lead into: Arjan and the inn are public, Vara and the plot not."""

from generator.base.errors import UserError
from generator.markup.convert import to_html
from generator.markup.source import BrokenLink, PlacedPicture, Resolver, Source, Target


class World(Resolver):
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

    def picture(self, typed):
        if "gone" in typed.message:
            raise UserError(typed)
        return PlacedPicture(f"small/{typed.message}", f"full/{typed.message}")


def converted(text, private=False):
    return to_html(Source(text, "page.md", 1), World(private))
