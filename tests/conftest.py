import signal
import tempfile

import pytest
from app_helpers import KEY, Folder
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

from generator.project.paths import BUILT_IN, Paths
from generator.project.privacy import record
from generator.project.tables import open_tables

set_hypothesis_home_dir(f"{tempfile.gettempdir()}/handouts-hypothesis")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and would pass that on to the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _seeded_key():
    """Every project that is made in this process gets the same private key."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(record, "new_key", lambda: KEY)
        yield


@pytest.fixture(scope="session")
def tables():
    return open_tables(Paths(BUILT_IN))


@pytest.fixture
def project(tmp_path):
    return Folder(tmp_path / "project")
