from contextlib import closing
from importlib.util import find_spec

import pytest
from pdf_helpers import ENGINES, PATIENCE, job

from generator.pdf.engines import can_be_had
from generator.pdf.printer import Printer


@pytest.fixture(scope="session")
def printer():
    with closing(Printer()) as printer:
        yield printer


@pytest.fixture
def both_engines():
    if not find_spec("plutoprint") and not can_be_had("plutoprint"):
        pytest.skip("PlutoPrint has no wheel for this machine")


@pytest.fixture(params=ENGINES)
def engine(request):
    if request.param == "plutoprint":
        request.getfixturevalue("both_engines")
    return request.param


@pytest.fixture
def printed(printer, engine):
    def print_(*args, **fields):
        result = printer.submit(job(*args, engine=engine, **fields)).result(PATIENCE)
        assert result.engine == engine
        return result

    return print_
