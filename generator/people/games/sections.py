"""Values that only a game system can check, in files that all the systems share."""

from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from generator.base.tables import Row
from generator.base.text import fold
from generator.people.games.registry import SYSTEM_IDS, system, system_id

SystemId = Annotated[
    str, AfterValidator(system_id), Field(json_schema_extra={"enum": [*SYSTEM_IDS]})
]


def _profession(typed: str) -> str:
    complaint = "no game system has professions"
    for id_ in SYSTEM_IDS:
        if professions := system(id_).professions:
            try:
                return str(professions.validate_python(typed))
            except ValidationError as error:
                complaint = str(error.errors()[0]["ctx"]["error"])
    raise ValueError(complaint)


def _level(level: int) -> int:
    top = max(system(id_).top_level for id_ in SYSTEM_IDS)
    if level > top:
        raise ValueError(f'"level" must be {top} or less, not "{level}"')
    return level


Profession = Annotated[str, AfterValidator(_profession)]
CharacterLevel = Annotated[int, Field(ge=1), AfterValidator(_level)]


class SharedRow(Row):
    """A row with a section for each system, under the system's id."""

    kind: ClassVar[str]
    """Which of `System.sections` gives the shape."""

    sections: dict[str, Any]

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
        for id_ in SYSTEM_IDS:
            if id_ not in sections:
                raise ValueError(f'"{id_}" is missing; add it')
            shape = system(id_).sections[cls.kind]
            try:
                checked[id_] = shape.validate_python(sections[id_], context=info.context)
            except ValidationError as error:
                raise _under(id_, error) from None
        return checked


def _under(key: str, error: ValidationError) -> ValidationError:
    """The same mistakes, placed one key further down the file."""
    details: list[Any] = [{**one, "loc": (key, *one["loc"])} for one in error.errors()]
    return ValidationError.from_exception_data(error.title, details)
