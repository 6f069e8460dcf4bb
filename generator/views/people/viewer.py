"""What every view of a person is made with."""

from functools import partial

from generator.audience.seen import Known
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.views.people.profile import Facets, Profile, view_facets, view_profile


class Viewer:
    """Makes the views of people, each only once."""

    def __init__(self, tables: Tables, memo: Memo, *, mono: bool) -> None:
        self.tables, self.mono, self._memo = tables, mono, memo

    def profile(self, known: Known) -> Profile:
        make = partial(view_profile, known, self.tables, mono=self.mono)
        return self._memo.get(("profile", known.key, self.mono), make)

    def facets(self, known: Known) -> Facets:
        return self._memo.get(("facets", known.key), partial(view_facets, known, self.tables))
