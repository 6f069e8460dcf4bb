"""What every view of a person is made with."""

from collections.abc import Callable
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any, TypeVar

from generator.audience.seen import Known
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.people.models.kinds import KINDS
from generator.views.people.profile import Profile

T = TypeVar("T")


class Viewer:
    """Holds the tables and the ink, finds each kind's views, and makes each profile only once."""

    def __init__(self, tables: Tables, memo: Memo, *, mono: bool) -> None:
        self.tables = tables
        self.mono = mono
        self.memo = memo
        self._kinds = {id_: resolve_name(kind.views)(self) for id_, kind in KINDS.items()}
        self._recent = lru_cache(512)(lambda work, known: work(known.person, tables))

    def worked_out(self, work: Callable[[Any, Tables], T], known: Known) -> T:
        """Something that follows from a person's fields, for their sheet and cards to share."""
        result: T = self._recent(work, known)
        return result

    def views_of(self, known: Known) -> Any:
        """The `KindViews` of its kind. That class imports this one, so it cannot be named here."""
        return self._kinds[known.person.kind]

    def profile(self, known: Known) -> Profile:
        make = self.views_of(known).profile
        profile: Profile = self.memo.get(("profile", known.key), make, known.person, known)
        return profile
