"""site.yaml: what holds for the whole project."""

import re
from typing import Annotated, Literal
from urllib.parse import quote

from pydantic import AfterValidator, Field, HttpUrl, ValidationInfo

from generator.base.errors import UsageError
from generator.base.model import Format, Loose, Model
from generator.base.tables import Tables
from generator.base.text import fold
from generator.project.paths import Paths
from generator.project.yaml.reading import read_yaml
from generator.rules.astrology.calendar import Date, parse_date
from generator.rules.astrology.sky import SkyModel
from generator.rules.astrology.tables import Calendar

PaperId = Literal["a4", "letter"]
Paper = Annotated[PaperId, Loose("paper", usletter="letter")]
Ink = Annotated[
    Literal["colour", "mono"], Loose("ink", color="colour", monochrome="mono", blackandwhite="mono")
]
DEFAULT_YEAR = 2354
_DAYS_AGO = {"yesterday": 1, "today": 0, "tomorrow": -1}


def _checked_date(text: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Tables):
        parse_date(text, info.context[Calendar])
    return text


def _folder_address(text: str) -> str:
    """An address, as typed or copied from a browser, with a scheme and a last slash."""
    text = text.strip()
    if not text:
        return ""
    # A colon before a number is a port's.
    has_scheme = re.match(r"[a-z]+:(?!\d)|[/.]", text, re.IGNORECASE)
    try:
        url = HttpUrl(text if has_scheme else f"https://{text}")
    except ValueError:
        raise ValueError("write the site's address, such as https://example.org/game/") from None
    if url.username or url.password:
        raise ValueError("every page would show this name or password; leave out all before the @")
    return re.sub(r"/*(/index\.html?)?([?#].*)?$", "", str(url)) + "/"


class Settings(Model):
    format: Format = 1
    title: Annotated[str, Field(max_length=200)] = "People of Tékumel"
    url: Annotated[str, Field(max_length=200), AfterValidator(_folder_address)] = ""
    paper: Paper = "a4"
    ink: Ink = "colour"
    today: Annotated[str, AfterValidator(_checked_date)] = f"{DEFAULT_YEAR}-07-20"
    sky: SkyModel = "dice"
    line_breaks: bool = False
    engine: Annotated[Literal["auto", "weasyprint", "plutoprint"], Loose("engine")] = "auto"

    def page_address(self, path: str) -> str:
        """Where a file of the public site is hosted; empty if site.yaml does not say."""
        if not self.url:
            return ""
        return self.url + quote(re.sub(r"(^|(?<=/))index\.html$", "", path))

    def date(self, tables: Tables, text: str | None = None) -> Date:
        """Today, or a day that a command names; one without a year falls in this one."""
        today = parse_date(self.today, tables[Calendar])
        today = today._replace(year=today.year or DEFAULT_YEAR)
        if (days := _DAYS_AGO.get(fold(text or "today"))) is not None:
            return today.earlier(days)
        try:
            date = parse_date(text or "", tables[Calendar])
        except ValueError as error:
            raise UsageError(str(error)) from None
        return date._replace(year=date.year or today.year)


def read_settings(paths: Paths, tables: Tables) -> Settings:
    path = paths.yaml_file("content/site")
    return read_yaml(path, paths.relpath(path)).validate(Settings, tables, warns=True)
