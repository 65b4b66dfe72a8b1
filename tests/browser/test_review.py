import re

import pytest
from playwright.sync_api import expect

from espadas.records import from_record
from espadas.records.reading import MOST_UPLOADED_DEALS
from tests.games import WORKED, worked_game, worked_record

pytestmark = pytest.mark.usefixtures("coach")


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_from_the_table_to_the_review_and_into_a_retry(visit, size):
    player = visit(size, game=worked_game())
    page = player.page
    player.press(page.get_by_role("link", name="Review the round"))
    for first in (".verdict", ".takeaway", ".board"):
        expect(page.locator(first)).to_be_in_viewport(ratio=0.9)
    player.press(page.locator(".turning .beat-cards"))
    expect(page.locator(".move-told")).to_contain_text("Trick 12")
    expect(page.locator(".move-told")).to_contain_text("You lead the 4 of diamonds")
    expect(page.locator(".board .played")).to_have_count(4)
    expect(page.locator(".graph i.turning")).to_have_count(1)
    player.press(page.get_by_text("Every move"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    player.press(page.locator(".told", has_text="You play the 5 of clubs"))
    expect(page.locator(".move-told")).to_contain_text("Trick 4")
    expect(page.locator(".board .played")).to_have_count(4)
    expect(page.locator('.board [data-seat="W"] b')).to_have_count(9)
    assert player.serious_faults() == []
    player.press("Hide their cards")
    expect(page.locator(".board b")).to_have_count(9)
    player.press("Try it again from here")
    expect(page.locator(".held.open")).to_have_count(2)
    expect(page.locator(".played")).to_have_count(3)
    player.play("KC")


def test_my_games_leads_to_a_review_that_can_be_stepped_saved_and_played_again(visit, tmp_path):
    player = visit("phone", "/games", game=worked_game())
    page = player.page
    expect(page.get_by_role("button", name="Remove this game")).to_be_in_viewport(ratio=1)
    player.press(page.get_by_role("link", name="Review"))
    expect(page.locator(".story")).to_contain_text("− 100 for Cleo's nil")
    player.press("Next trick")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".move-told")).to_contain_text("You lead the ace of hearts")
    with page.expect_download() as saved:
        player.press("Save as a page")
    shared = page.context.new_page()
    saved.value.save_as(tmp_path / "review.html")
    shared.goto((tmp_path / "review.html").as_uri())
    expect(shared.locator("main")).to_contain_text("and the jack had to win.")
    places = {
        (box["x"], box["y"])
        for box in (h.bounding_box() for h in shared.locator(".deal div").all())
    }
    assert len(places) == 4
    shared.close()
    player.press("Play this deal again")
    assert sorted(player.hand()) == sorted(worked_game(0).view("S").hand)
    player.bid(5)


def test_a_file_is_refused_with_its_cause_and_a_good_one_is_reviewed(visit, tmp_path):
    page = visit(path="/review").page
    (bad := tmp_path / "bad.json").write_text(WORKED.read_text().replace("2H TH", "2H TS"))
    page.locator("[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_have_text(re.compile("Round 1, trick 2"))
    bad.write_bytes(b" " * 30_000_000)
    page.locator("[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_contain_text("over the limit")
    page.locator("[type=file]").set_input_files(WORKED)
    page.get_by_label("Whose round to review").select_option("E")
    expect(page.locator(".story")).to_contain_text("− 100 for your nil")


def test_a_game_retried_from_another_seat_can_be_followed_by_a_rematch(visit):
    player = visit(path="/review/{}", game=worked_game(rules={"target": 50}))
    page = player.page
    page.get_by_label("Whose round to review").select_option("W")
    expect(page.locator(".story")).to_contain_text("Tu 4, you 4, Bo 3, Cleo nil.")
    expect(page.locator(".story")).to_contain_text("Your side needed 4")
    player.press(page.get_by_text("Every move"))
    player.press(page.locator(".told", has_text="You play the jack of hearts"))
    player.press("Try it again from here")
    player.press("Rematch")
    assert len(player.hand()) == 13


def test_a_very_long_game_can_be_reviewed(visit):
    record = worked_record() | {"rules": {"target": 10_000}}
    game = from_record(record | {"rounds": record["rounds"] * (MOST_UPLOADED_DEALS + 1)})
    page = visit(path="/review/{}", game=game).page
    expect(page.locator(".story")).to_contain_text("Cleo's nil")
    page.get_by_text("The whole game").click()
    expect(page.locator(".whole-game")).to_contain_text("After 61 rounds it is")
