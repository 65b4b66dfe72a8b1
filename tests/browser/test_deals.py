"""Links to positions, the editor, and a second try at a deal."""

import json
import re

import pytest
from playwright.sync_api import expect

from espadas.text import catalogue
from tests.games import worked_game

pytestmark = pytest.mark.usefixtures("coach")
HAND = worked_game(0).view("S").hand


def tap(player, *cards):
    for card in cards:
        player.press(catalogue("en")("card-name", rank=card[0], suit=card[1]))


def test_a_position_is_entered_advised_on_and_played_on_from(visit):
    player = visit("phone", "/bid")
    page, asked = player.page, player.page.locator(".editor .inline h2")
    tap(player, *HAND[:5])
    tap(player, *HAND[5:])
    page.reload()
    expect(page.locator(".advice")).to_contain_text(re.compile(r"Bid \d.*are sure tricks"))
    assert player.serious_faults() == []
    for bid, then in ("4", "West"), ("4", "North"), ("3", "East"), ("Nil", "Your card"):
        player.press_twice(page.locator(".possible-bids").get_by_text(re.compile(f"^{bid}$", re.I)))
        expect(asked).to_contain_text(then)
    tap(player, "AS")
    expect(page.get_by_role("alert")).to_contain_text("Trick 1")
    for card, then in ("AH", "West"), ("5H", "North"), ("3H", "East"), ("KH", "Your card"):
        tap(player, card)
        expect(asked).to_contain_text(then)
    player.press("Play on from here")
    assert {*player.hand()} == {*HAND} - {"AH"}


def test_the_cards_and_bids_that_the_release_kept_are_still_there(visit):
    player = visit()
    drafts = {"picked cards": HAND, "picked bids": ["", "nil", "3"]}
    player.page.evaluate("kept => localStorage['espadas-drafts'] = kept", json.dumps(drafts))
    player.page.goto(player.page.url + "bid")
    expect(player.page.locator(".advice h2")).to_contain_text("Bid")
    expect(player.page.locator(".so-far tbody")).to_contain_text(re.compile("nil3", re.I))


def test_a_review_is_shared_as_a_question_and_whole(visit, server):
    player = visit("phone", "/review/{}/1#5", game=worked_game())
    player.press("Share")
    question, whole = (
        player.page.get_by_label(label).input_value().removeprefix(server.url)
        for label in ("As a question", "The whole round")
    )
    friend = visit("phone", question, language="pt")
    assert {*friend.hand()} == {*HAND}
    for _ in range(2):
        friend.press(friend.card("AH"), position={"x": 32, "y": 34})
    expect(friend.page.locator(".teacher .grade")).to_be_visible()
    friend.press("Explorar")
    expect(friend.page.locator(".editor .inline h2")).to_have_text("A tua carta")
    friend.page.goto(server.url + whole)
    expect(friend.page.locator(".board .played")).to_have_count(1)
    friend.page.goto(server.url + whole[:-9])
    expect(friend.page.get_by_role("alert")).to_contain_text("estragada ou incompleta")


def test_a_replayed_deal_ends_with_both_tries(visit):
    player = visit("phone", "/review/{}/1#45", game=worked_game())
    player.press("Try it again from here")
    player.page.wait_for_url("**/table/*")
    player.play_round()
    expect(player.page.locator(".tries")).to_contain_text(re.compile("Points71.*the first time"))
