"""The base of every validated file: forgiving about spelling, strict about meaning."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from generator.base.text import choose, fold

T = TypeVar("T")
FORMAT = 1


@dataclass
class UnknownKey:
    """Stands in for the value of a stray key, so that its error can suggest the right one."""

    known: list[str]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        populate_by_name=True,
        defer_build=True,
        allow_inf_nan=False,
    )

    @classmethod
    def expand(cls, short: str) -> Any:
        """The mapping meant by a bare string, for models that have a short form."""
        return short

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if isinstance(data, str):
            data = cls.expand(data)
        if not isinstance(data, dict):
            return data
        keys = _keys_by_fold(cls)
        matched = {}
        for key, value in data.items():
            known = keys.get(fold(key))
            matched[known or key] = value if known else UnknownKey(list(keys.values()))
        return matched


@cache
def _keys_by_fold(model: type[Model]) -> dict[str, str]:
    return {fold(name): name.rstrip("_").replace("_", "-") for name in model.model_fields}


class Loose:
    """Lets a Literal be typed in any case or spacing, or by a synonym."""

    def __init__(self, what: str, **synonyms: str) -> None:
        self.what, self.synonyms = what, synonyms

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def match(value: Any) -> Any:
            if not isinstance(value, str):
                return value
            return choose(self.what, self.synonyms.get(fold(value), value), get_args(source))

        return core_schema.no_info_before_validator_function(match, handler(source))


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[list[T], BeforeValidator(_as_list)]
"""A list, or one item standing for a list of one."""


def _known_format(number: int) -> int:
    if number > FORMAT:
        raise ValueError(f"format {number} is from a newer tekumel-handouts; upgrade to open it")
    return number


Format = Annotated[int, Field(ge=1), AfterValidator(_known_format)]
