from functools import cache

import pytest

from generator.project import reading, tables
from generator.project.layers import BUILT_IN
from generator.publish import inputs

_read_once = cache(reading.read_yaml)
_version_once = cache(inputs.version)


@pytest.fixture(autouse=True)
def _quick_start(monkeypatch):
    """These tests run hundreds of commands, and what is installed stays the same throughout."""

    def read_yaml(path, shown):
        return (_read_once if path.is_relative_to(BUILT_IN) else reading.read_yaml)(path, shown)

    monkeypatch.setattr(tables, "read_yaml", read_yaml)
    monkeypatch.setattr(inputs, "version", _version_once)
