"""What every page and handout of a build is made with."""

from collections import OrderedDict
from functools import cached_property, partial

from generator.audience.seen import SeenPerson
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.project.paths import Paths
from generator.project.settings import Settings
from generator.templating.templates import Templates
from generator.views.people.sheet import Sheet
from generator.views.people.viewer import Viewer
from generator.views.reference import Reference
from generator.views.sky.almanac import Day, view_day
from generator.views.sky.stars import Stars, view_signs, view_stars

PORTRAIT_PIXELS, PICTURE_PIXELS = 420, 1400
_SHEETS_KEPT = 4


class Renderer:
    """It holds no person: those come only from what an audience sees."""

    def __init__(self, paths: Paths, tables: Tables, settings: Settings, memo: Memo) -> None:
        mono = settings.ink == "mono"
        self.tables, self.settings, self.memo = tables, settings, memo
        self.templates = memo.get(("templates", mono), partial(Templates, paths, mono=mono))
        self.viewer = Viewer(tables, memo, mono=mono)
        self.reference = Reference(tables, mono=mono)
        self.sky_key = settings.today, settings.sky
        self._sheets: OrderedDict[tuple[str, bool], Sheet] = OrderedDict()

    @cached_property
    def today(self) -> Day:
        return view_day(self.settings.date(self.tables), self.settings.sky, self.tables)

    def stars(self, sheet: Sheet) -> Stars:
        signs = view_signs(self.today.date, self.settings.sky, sheet.person.system, self.tables)
        return view_stars(signs, sheet.held)

    def sheet(self, person: SeenPerson, is_player: bool) -> Sheet:
        """One person's files are made one after another, and share the work."""
        key = person.key, is_player
        if key not in self._sheets:
            self._sheets[key] = Sheet(person, is_player, self.viewer)
            if len(self._sheets) > _SHEETS_KEPT:
                self._sheets.popitem(last=False)
        return self._sheets[key]
