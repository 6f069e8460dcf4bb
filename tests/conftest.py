import pytest
from hypothesis import HealthCheck, settings

from generator.project.layers import BUILT_IN, Layers
from generator.project.tables import open_tables

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def tables():
    return open_tables(Layers(BUILT_IN))
