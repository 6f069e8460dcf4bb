from functools import cache

import pytest

from generator.project import tables
from generator.project.paths import BUILT_IN
from generator.project.yaml import reading
from generator.publish import fingerprints

_read_once = cache(reading.read_yaml)
_version_once = cache(fingerprints.version)


@pytest.fixture(autouse=True)
def _quick_start(monkeypatch):
    """These tests run hundreds of commands, and what is installed stays the same throughout."""

    def read_yaml(path, shown):
        return (_read_once if path.is_relative_to(BUILT_IN) else reading.read_yaml)(path, shown)

    monkeypatch.setattr(tables, "read_yaml", read_yaml)
    monkeypatch.setattr(fingerprints, "version", _version_once)
