"""The site that needs no server, from a plain file server."""

import json
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from espadas.records import read_record
from espadas.site.writing import sealed, site_files
from tests import seeded
from tests.browser.conftest import PATIENCE_MS, chromium
from tests.browser.hosted import hosted
from tests.browser.player import CORNER, SIZES, Player
from tests.browser.test_scorepad import scores, tap
from tests.games import EXAMPLES

SETTINGS = {"pace": 0.01, "levels": dict.fromkeys("WNE", "strong"), "rules": {"max_rounds": 1}}
FAIL_ONCE = """(name) => {
  const { prototype } = IDBObjectStore, { put } = prototype;
  prototype.put = () => {
    prototype.put = put;
    throw new DOMException("", name);
  };
}"""


def publish(files, folder):
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


@pytest.fixture(scope="module")
def files():
    return site_files()


@pytest.fixture
def host(files, tmp_path):
    publish(files, tmp_path / "spades")
    with hosted(tmp_path / "spades") as host:
        yield host


@pytest.fixture
def phone(browser, host, tmp_path):
    """Each call closes the browser, and opens it again with what it has kept."""
    errors = []

    def open_at(path=""):
        running.close()
        context = running.enter_context(
            browser.browser_type.launch_persistent_context(
                tmp_path / "profile",
                executable_path=chromium(),
                reduced_motion="reduce",
                **SIZES["phone"],
            )
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        kept = json.dumps(json.dumps(SETTINGS))
        context.add_init_script(f"location.host && (localStorage['espadas-settings'] ??= {kept})")
        (page := context.new_page()).goto(host.url + path)
        return Player(page, touch=True)

    with ExitStack() as running:
        yield open_at
    assert errors == []


def saved(player):
    player.page.wait_for_selector("[data-stage=pocket-saved]")
    return player


def bid(player):
    assert player.wanted() == "bid"
    player.bid(1)


def test_the_life_of_a_site(phone, host, files):
    """In one test, since a first visit takes so long."""
    player = saved(phone())
    assert player.serious_faults() == []
    host.go_off()
    player.page.reload()
    place = start_a_round(player)

    host.cut = ()
    fetch_a_newer_version(player, host, files)
    host.go_off()
    player = saved(phone())
    expect(player.page.get_by_role("link", name="My games")).to_be_visible()
    player.page.get_by_role("link", name="Resume").tap()
    assert (player.wanted(), player.hand()) == place
    assert player.play_round() == "game over"
    with player.page.expect_download() as download:
        player.press(player.page.locator("dialog [download]").first)
    assert read_record(download.value.path()).winner
    player.page.go_back()
    player.page.get_by_role("link", name="Newer games").tap()

    review_and_share(player)
    keep_a_pad_in_two_tabs(player, host)
    player = phone(player.page.url.removeprefix(host.url))
    scores(player).to_have_text(["71", "−59"])
    assert seeded_games(player) == seeded.records()
    player.page.goto(f"{host.url}?/lesson/nil")
    expect(player.page.locator(".teacher")).to_contain_text("nil")


def start_a_round(player):
    player.press("Play")
    bid(player)
    # An undo goes back past a forced card.
    while (first := player.wanted()) and player.page.locator(".held.open").count() == 1:
        player.play(first)
    player.play(first)
    player.wanted()
    player.press("Undo")
    expect(player.card(first)).to_be_visible()
    player.press("Hint")
    expect(player.page.locator(".hint h2")).to_contain_text(re.compile("Play|Lead"))
    player.press(player.page.locator(".held.lifted"), position=CORNER)
    expect(player.page.locator(".held")).to_have_count(12)
    return player.wanted(), player.hand()


def fetch_a_newer_version(player, host, files):
    newer = {name: data for name, data in files.items() if "/" in name or name == "index.html"}
    newer["text/en.ftl"] = newer["text/en.ftl"].replace(b"= My games", b"= Newer games")
    publish(sealed(newer), host.folder)
    player.page.evaluate(
        """() => new Promise((resolve) => {
          navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
          document.dispatchEvent(new Event("visibilitychange"));
        })"""
    )


def review_and_share(player):
    player.page.locator("main a[href*=review]").tap()
    expect(player.page.locator("main")).to_contain_text("The bidding")
    player.press("Share")
    question = player.page.get_by_label("As a question").input_value()
    player.page.goto(player.page.get_by_label("The whole round").input_value())
    expect(player.page.locator("main")).to_contain_text("The bidding")
    player.page.goto(question)
    assert len(player.hand()) == 13


def keep_a_pad_in_two_tabs(player, host):
    player.page.goto(host.url)
    player.page.get_by_role("link", name="Keep score").tap()
    for label in "You", "On your left", "Your partner", "On your right":
        player.page.get_by_label(label, exact=True).fill(label[-3:])
    player.press("Start scoring")
    player.page.wait_for_selector(".keypad")
    (other := Player(player.page.context.new_page(), touch=True)).page.goto(player.page.url)
    tap(other, 4, 3, "nil", 4)
    expect(player.page.locator('[data-cell="bid-S"]')).to_have_text("4")
    other.page.close()

    tap(player, 4, 3, 1)
    [worker] = player.page.workers
    for name, cause in ("QuotaExceededError", "no room"), ("SecurityError", "won't let"):
        worker.evaluate(FAIL_ONCE, name)
        player.press("Score the round")
        expect(player.page.get_by_role("alert")).to_contain_text(cause)
        scores(player).to_have_text(["0", "0"])
    player.page.reload()
    scores(player).to_have_text(["0", "0"])
    player.press("Score the round")
    scores(player).to_have_text(["71", "−59"])


def seeded_games(player):
    [worker] = player.page.workers
    return worker.evaluate(
        """async (code) => {
          const { engineFor, startPython } = await import(new URL("python.js", location));
          const python = await startPython(() => {});
          await engineFor(python)();
          return python.runPython(`${code}\nrecords()`);
        }""",
        Path(seeded.__file__).read_text("utf-8"),
    )


def test_a_pad_does_without_the_engine_and_a_game_says_that_it_is_missing(phone, host):
    host.cut = ("engine.zip",)
    player = phone("?/pad")
    player.page.get_by_label("Choose a file").set_input_files(EXAMPLES / "libreoffice.xlsx")
    player.press("Use these rules")
    scores(player).to_have_text(["295", "78"])
    player.page.locator("header a").first.tap()
    player.press("Play")
    missing = player.page.get_by_text("hasn't been downloaded")
    missing.or_(picker := player.page.locator(".bid-picker")).first.wait_for()
    if picker.count():  # we bid first
        player.bid(1)
    expect(missing).to_be_visible()
    host.cut = ()
    if player.wanted() == "bid":
        player.bid(1)
    player.wanted()


def test_the_served_app_can_be_installed_and_keeps_a_table_awake(visit):
    player = visit("phone")
    session = player.page.context.new_cdp_session(player.page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    for icon in json.loads(found["data"])["icons"]:
        assert player.page.request.get(found["url"].replace("manifest.json", icon["src"])).ok
    player.page.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
        }"""
    )
    player.press("Play")
    player.page.wait_for_function("() => locks == 1")
    player.page.go_back()
    player.page.wait_for_function("() => locks == 0")
