import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from espadas.storage.database import open_database
from tests.postgres import PG_CTL, Postgres
from tests.running import Server, need

gc.set_threshold(50_000)  # as the command line does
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


@pytest.fixture
def kept_weights(monkeypatch):
    """For a fault that shows in one position: new networks would see that position otherwise."""
    from espadas.coach import advice, ending, gaps
    from espadas.engine import loading

    def forget():
        for cached in (advice.advise, advice.search, gaps.head_to_head, ending._worth):
            cached.cache_clear()

    kept = loading.Engine.load(Path(__file__).with_name("kept-weights.npz"))
    monkeypatch.setattr(loading, "_shipped", {"classic": kept}.__getitem__)
    forget()
    yield
    forget()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def coach(server):
    server.warm_up()


@pytest.fixture(scope="session")
def postgres():
    need(PG_CTL, "PostgreSQL's pg_ctl was not found")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request, tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    yield (engine := open_database(url))
    engine.dispose()


@pytest.fixture
def own_server(tmp_path):
    """For tests that kill it or break its database."""
    with Server(tmp_path) as running:
        yield running
