"""What an installed copy must be able to do. `.ci/release` runs these on the wheel."""

import json

from playwright.sync_api import expect

from tests.running import espadas


def test_a_round_with_master_in_the_browser_and_its_review(visit, coach, tmp_path):
    player = visit(levels={}, rules={"max_rounds": 1})
    player.press("Play")
    player.wanted()
    expect(player.page.locator(".far")).to_contain_text("Master")
    expect(player.page.locator(".stand-in")).to_have_count(0)
    player.play_game()
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the record").click()
    review = json.loads(espadas("review", download.value.path(), "--round", 1, "--json").stdout)
    assert sum(bool(move["reason"]) for move in review["moves"]) == 56


def test_a_round_with_master_in_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    result = espadas("play", "--rule", "max_rounds=1", "--seed", 1, input="1\n" * 13)
    assert (result.stdout.count("the trick."), result.stderr) == (13, "")
