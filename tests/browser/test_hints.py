import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import CORNER
from tests.games import THEIR_NIL_IS_WINNING, worked_game

pytestmark = pytest.mark.usefixtures("coach")


def test_a_hint_lifts_its_card_and_says_why(visit):
    player = visit("phone", game=worked_game(15))
    page = player.page
    player.press("Hint")
    expect(page.locator(".hint h2")).to_have_text(re.compile("Play the (5|king) of clubs"))
    assert player.serious_faults() == []
    player.press("Other moves")
    expect(page.locator(".odds tbody tr")).to_have_count(2)
    expect(page.locator(".odds thead")).to_contain_text("Cleo's nil made")
    assert player.serious_faults() == []
    player.press("Close")
    player.press(page.locator(".held.lifted"), position=CORNER)
    expect(page.locator(".held")).to_have_count(9)
    expect(page.locator(".hint")).to_have_count(0)


@pytest.mark.parametrize("size", ["desktop", "sideways"])
def test_a_bid_is_counted_aloud(visit, size):
    player = visit(size, game=worked_game(-4))
    player.press("Hint")
    expect(player.page.locator("dialog")).to_contain_text("A♠ and K♠ are sure tricks")


def test_undo_takes_back_a_card_and_the_bots_replies(visit):
    player = visit(game=worked_game(15))
    player.play("KC")
    player.wanted()
    player.press("Undo")
    expect(player.page.locator(".held")).to_have_count(10)
    expect(player.page.locator(".played")).to_have_count(3)
    player.play("5C")


def test_the_check_speaks_up_before_a_blunder_and_only_then(visit):
    player = visit("phone", game=THEIR_NIL_IS_WINNING, checkMoves=True)
    page = player.page

    def try_card(card):
        for _ in range(2):
            player.press(player.card(card), position=CORNER)

    try_card("AH")
    expect(page.locator("dialog")).to_contain_text("The nil fails 100% of the time")
    assert player.serious_faults() == []
    player.press("Think again")
    player.play("7H")
    player.press("Undo")
    try_card("AH")
    player.press("Go ahead anyway")
    expect(player.card("AH")).to_have_count(0)


def test_the_counter_shows_what_is_gone_and_who_is_void(visit):
    player = visit("phone", game=worked_game(15))
    player.press("Card counter")
    hearts = player.page.locator(".counter-sheet section").nth(1)
    expect(hearts).to_contain_text("5 still out · void: Bo")
    expect(hearts.locator(".out")).to_have_text(["Q", "J", "8", "6", "4"])
    expect(hearts.locator(".mine")).to_have_text(["7"])
    assert player.serious_faults() == []


def test_marked_moves_are_explained_only_when_the_round_ends(visit):
    player = visit(game=worked_game(44))
    page, asked = player.page, []
    page.on("request", lambda request: "/record" in request.url and asked.append(request.url))
    player.press("Card counter")
    player.press("king of hearts: ask why")
    player.press("Cleo, nil: ask why")
    page.reload()
    player.wanted()
    assert asked == []
    player.play("4D")
    expect(page.locator(".answers p")).to_have_text(
        [re.compile("Bidding. Cleo bids nil"), re.compile("Trick 1. Cleo plays the king of hearts")]
    )
    assert player.serious_faults() == []


def test_blind_nil_is_warned_of_and_the_hint_follows_the_cards_and_the_language(visit, server):
    player = visit(checkMoves=True)
    table, secret = server.seat_at(worked_game(-4), offer_blind=True)
    player.page.context.add_cookies([{"name": "espadas", "value": secret, "url": server.url}])
    player.page.goto(f"{server.url}/table/{table}")
    heading = player.page.locator("dialog h2")
    for button in ("Bid blind nil", "Yes, blind nil", "Think again", "Go back", "Hint"):
        player.press(button)
    expect(heading).to_contain_text("Look at your cards")
    for button in ("Close", "See my cards"):
        player.press(button)
    player.wanted()
    player.press("Hint")
    expect(heading).to_have_text(re.compile(r"Bid \d"))
    for button in ("Close", "Menu"):
        player.press(button)
    player.page.get_by_label("Português").click()
    player.press("Fechar")
    player.page.keyboard.press("Escape")
    player.press("Dica")
    expect(heading).to_have_text(re.compile(r"Licita \d"))


def test_by_keyboard_the_hinted_card_is_the_one_that_enter_plays(visit):
    page = visit(game=worked_game(0)).page
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator(".held.lifted")).to_be_focused()


def test_the_plan_shows_when_it_is_new_and_in_the_players_own_words(visit):
    player = visit("phone", game=worked_game(36), books=True)
    plan = player.page.locator(".speech .plan")
    expect(plan).to_contain_text("Make your 7, but the prize is Cleo's nil")
    expect(player.page.locator(".status")).to_contain_text("book 10 of 13")
    player.play("AS")
    expect(plan).to_have_count(0)
    player.wanted()
    player.play("KS")
    expect(plan).to_contain_text("all that is left is Cleo's nil")


def test_a_reason_leads_to_its_glossary_entry_and_a_bid_shows_the_few_that_matter(visit):
    player = visit("phone", game=THEIR_NIL_IS_WINNING)
    player.press("Hint")
    expect(player.page.locator(".hint p")).to_contain_text(re.compile("^Stay under the nil. "))
    for button in ("Other moves", "Stay under the nil"):
        player.press(button)
    expect(player.page.locator("dialog.rules .face")).to_have_count(2)
    assert player.serious_faults() == []
    player = visit(game=worked_game(-4))
    player.press("Hint")
    rows = player.page.locator(".odds tbody tr")
    expect(rows).to_have_count(4)
    player.press("Show every move")
    expect(rows).to_have_count(14)
