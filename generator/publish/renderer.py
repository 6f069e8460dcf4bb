"""What every page and handout of a build is made with."""

from functools import cached_property, partial

from generator.audience.seen import SheetFacts
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.pdf.job import Style
from generator.project.paths import Paths
from generator.project.pictures import Picture
from generator.project.settings import Settings
from generator.templating.templates import Templates
from generator.views.people.sheet import Sheet
from generator.views.people.viewer import Viewer
from generator.views.reference import Reference
from generator.views.sky.almanac import SkyDay, view_day
from generator.views.sky.stars import Stars, view_signs, view_stars

PORTRAIT_PIXELS = 420
PICTURE_PIXELS = 1400
HEAD_START = 24
"""How many sheets go to the printer before the sites are planned."""


class Renderer:
    """The tables, settings and templates. People come only in each output's record."""

    def __init__(self, paths: Paths, tables: Tables, settings: Settings, memo: Memo) -> None:
        mono = settings.ink == "mono"
        self.paths = paths
        self.tables = tables
        self.settings = settings
        self.templates = memo.get("templates", partial(Templates, paths, mono=mono))
        self.viewer = Viewer(tables, memo, mono=mono)
        self.reference = Reference(tables, mono=mono)
        self.pictures: dict[str, tuple[Picture, bool]] = {}
        """Those in users' text, by names that are digests of their content."""
        self.styles: dict[object, Style] = {}
        self._sheets: dict[str, Sheet] = {}

    @cached_property
    def today(self) -> SkyDay:
        return view_day(self.settings.date(self.tables), self.settings.sky, self.tables)

    def stars(self, sheet: Sheet) -> Stars:
        signs = view_signs(self.today.date, self.settings.sky, sheet.person.system, self.tables)
        return view_stars(signs, sheet.held)

    def sheet(self, facts: SheetFacts, is_player: bool) -> Sheet:
        """The last few are kept, as one person's files share the work of this view."""
        if len(self._sheets) > 2 * HEAD_START:
            del self._sheets[next(iter(self._sheets))]
        sheet = Sheet(facts, is_player, self.viewer)
        return self._sheets.setdefault(sheet.key, sheet)
