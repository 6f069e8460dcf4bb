"""What a game system says of the rows of the shared tables, such as an occupation's skills.

That is the row's section. A system keeps its sections in `Sections` tables of its own. A GM may
also write one in the shared row, under the system's id, and that one wins.
"""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args

from pydantic import (
    AfterValidator,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from generator.base.errors import UserError
from generator.base.tables import Catalog, Row, Table, Tables
from generator.base.text import fold
from generator.people.games.registry import SYSTEM_IDS, game, module_of, system_id

T = TypeVar("T")


def _system(id_: str) -> Any:
    """A `System`. It cannot be typed here, as its type is made from the rows defined with these."""
    return module_of(id_, "system").SYSTEM


def _profession(typed: str) -> str:
    complaint = "no game system has professions"
    for id_ in SYSTEM_IDS:
        if professions := _system(id_).professions:
            try:
                return str(professions.validate_python(typed))
            except ValidationError as error:
                complaint = str(error.errors()[0]["ctx"]["error"])
    raise ValueError(complaint)


def _level(level: int) -> int:
    top = max(_system(id_).top_level for id_ in SYSTEM_IDS)
    if level > top:
        raise ValueError(f'"level" must be {top} or less, not "{level}"')
    return level


SystemId = Annotated[
    str,
    AfterValidator(system_id),
    Field(json_schema_extra=lambda schema: schema.update(enum=list(SYSTEM_IDS))),
]
Profession = Annotated[str, AfterValidator(_profession)]
CharacterLevel = Annotated[int, Field(ge=1), AfterValidator(_level)]


class SharedRow(Row):
    """A row of a table that all the systems share."""

    sections: dict[str, Any] = {}
    """Only those written in the row, by system. `section_of` finds a section wherever it is."""

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "sections" in data:
            return data
        own = {key: value for key, value in data.items() if fold(key) not in SYSTEM_IDS}
        return own | {"sections": {fold(key): data[key] for key in data if key not in own}}

    @field_validator("sections")
    @classmethod
    def _check(cls, sections: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        checked = {}
        for id_, section in sections.items():
            table = _table_for(cls, system_id(id_))
            if table is None:
                raise ValueError(f'{game(id_).title} has no use for "{id_}" here; remove it')
            try:
                checked[id_] = _shape(table).validate_python(section, context=info.context)
            except ValidationError as error:
                # The same mistakes, placed one key further down the file.
                details: list[Any] = [{**one, "loc": (id_, *one["loc"])} for one in error.errors()]
                raise ValidationError.from_exception_data(error.title, details) from None
        return checked


SharedRowT = TypeVar("SharedRowT", bound=SharedRow)


class Sections(Table, Generic[T]):
    """One system's sections for one shared table. List it in the system's `tables`."""

    system: ClassVar[str]
    shared: ClassVar[type[Catalog[Any]]]

    rows: dict[str, T] = {}
    """By the name of the shared row, in any spelling."""

    @field_validator("rows", mode="before")
    @classmethod
    def _only_those_in_use(cls, rows: Any, info: ValidationInfo) -> Any:
        """Drops those that are overridden or have no row. They may name skills that are gone."""
        if not isinstance(rows, dict) or not isinstance(info.context, Tables):
            return rows
        shared = info.context[cls.shared].rows
        in_use = {fold(row.name) for row in shared if cls.system not in row.sections}
        return {name: section for name, section in rows.items() if fold(name) in in_use}

    @cached_property
    def _by_fold(self) -> dict[str, T]:
        return {fold(name): section for name, section in self.rows.items()}

    def of(self, row: SharedRow) -> T | None:
        section: T | None = row.sections.get(self.system)
        return self._by_fold.get(fold(row.name)) if section is None else section


@cache
def _shape(table: type[Sections[Any]]) -> TypeAdapter[Any]:
    _, section = get_args(table.model_fields["rows"].annotation)
    return TypeAdapter(section)


@cache
def _table_for(row: type[SharedRow], id_: str) -> type[Sections[Any]] | None:
    """The table in which a system keeps its sections for this kind of row."""
    own: list[type[Sections[Any]]] = [t for t in _system(id_).tables if issubclass(t, Sections)]
    return next((t for t in own if row in get_args(t.shared.model_fields["rows"].annotation)), None)


def sections_for(row: type[SharedRow], id_: str, tables: Tables) -> Sections[Any] | None:
    table = _table_for(row, id_)
    return tables[table] if table else None


def section_of(row: SharedRow, id_: str, tables: Tables) -> Any:
    """A system's section of a row, or None."""
    sections = sections_for(type(row), id_, tables)
    return sections.of(row) if sections else None


def abilities_in(row: SharedRow, id_: str, tables: Tables) -> list[str]:
    """The section of a role, a knack or a quality, which lists abilities. It may be empty."""
    return section_of(row, id_, tables) or []


def playable(rows: Iterable[SharedRowT], id_: str, tables: Tables) -> list[SharedRowT]:
    """Those of some rows that a system has sections for; a UserError if that leaves none."""
    rows = list(rows)
    found = [row for row in rows if section_of(row, id_, tables) is not None]
    if rows and not found:
        table = _table_for(type(rows[0]), id_)
        remedy = "it has no table for such rows"
        if table:
            remedy = f'give that row a section "{id_}:", or add it to content/{table.path}.yaml'
        raise UserError(f'{game(id_).title} has no rules for "{rows[0].name}"; {remedy}')
    return found
