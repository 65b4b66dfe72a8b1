import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.player import CORNER
from tests.games import worked_game


def ask(player):
    """Again while the coach says that it is warming up."""
    for _ in range(240):
        with player.page.expect_response("**/hint") as answer:
            player.press("Hint")
        if answer.value.ok:
            return
        expect(player.page.get_by_role("alert")).to_contain_text("warming up")
        player.page.wait_for_timeout(500)


def test_a_hint_lifts_its_card_and_says_why(visit):
    player = visit("phone", game=worked_game(15))
    page = player.page
    ask(player)
    expect(page.locator(".hint h2")).to_have_text(re.compile("Play the (5|king) of clubs"))
    assert player.serious_faults() == []
    player.press("Other moves")
    expect(page.locator(".odds tbody tr")).to_have_count(2)
    assert player.serious_faults() == []
    player.press("Close")
    player.press(page.locator(".held.lifted"), position=CORNER)
    expect(page.locator(".held")).to_have_count(9)
    expect(page.locator(".hint")).to_have_count(0)


@pytest.mark.parametrize("size", ["desktop", "sideways"])
def test_a_bid_is_counted_aloud(visit, size):
    player = visit(size, game=worked_game(-4))
    ask(player)
    expect(player.page.locator("dialog")).to_contain_text("2 trump tricks are sure")


def test_there_are_no_hints_among_people(server):
    table, secret, _ = server.seat_at(worked_game(0), "SW")
    answer = httpx2.get(
        f"{server.url}/api/tables/{table}/hint", headers={"cookie": f"espadas={secret}"}
    )
    assert answer.json()["problem"] == "no-help-among-people"
