import time

import httpx2
import pytest
from hypothesis import HealthCheck, settings

from tests.running import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def coach(server):
    """Waits until the server's engine is warm."""
    for _ in range(1200):
        if httpx2.post(f"{server.url}/api/progress").is_success:
            return
        time.sleep(0.2)
    pytest.fail("The engine never became warm")


@pytest.fixture
def own_server(tmp_path):
    """For tests that kill it or break its database."""
    with Server(tmp_path) as running:
        yield running
