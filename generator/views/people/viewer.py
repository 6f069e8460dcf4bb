"""What every view of a person is made with."""

from pkgutil import resolve_name
from typing import Any

from generator.audience.seen import Known
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.people.models.kinds import KINDS
from generator.views.people.profile import Profile


class Viewer:
    """Holds the tables and the ink, finds each kind's views, and makes each profile only once."""

    def __init__(self, tables: Tables, memo: Memo, *, mono: bool) -> None:
        self.tables = tables
        self.mono = mono
        self.memo = memo
        self._kinds = {id_: resolve_name(kind.views)(self) for id_, kind in KINDS.items()}

    def views_of(self, known: Known) -> Any:
        """The `KindViews` of its kind. That class imports this one, so it cannot be named here."""
        return self._kinds[known.person.kind]

    def profile(self, known: Known) -> Profile:
        make = self.views_of(known).profile
        profile: Profile = self.memo.get(("profile", known.key), make, known.person, known)
        return profile
