"""A cached conversion is used only while it is still true."""

from generator.base.memo import Memo
from generator.markup.cache import cached_conversion
from generator.markup.convert import to_html
from generator.markup.source import BrokenLink, Resolver, Source, Target


class Town(Resolver):
    def __init__(self, target):
        self.target = target

    def link(self, typed):
        if self.target is None:
            raise BrokenLink("gone")
        return self.target


def test_it_follows_a_person_who_is_renamed_hidden_deleted_and_brought_back():
    memo, source, runs = Memo(), Source("Ask [[ana]].", "a.md", 1), []

    def convert(source, resolver):
        runs.append(source)
        return to_html(source, resolver)

    ana, hidden = Target("a.html", "Ana"), Target("", "", withheld=True)
    targets = [ana, ana, Target("a.html", "Bo"), hidden, None, None, ana]
    for target in targets:
        town = Town(target)
        assert cached_conversion(convert, source, town, memo) == to_html(source, town)
    assert len(runs) == len(targets) - 1
