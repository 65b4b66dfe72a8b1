from playwright.sync_api import expect

from tests.browser.player import Player
from tests.games import SHEET

NAMES = {"You": "=1+1", "On your left": "<b>", "Your partner": "Zé", "On your right": "Rui"}


def tap(player, *keys):
    for key in keys:
        keypad = player.page.locator(".keypad").last
        player.press(keypad.get_by_role("button", name=str(key), exact=True))


def scores(player):
    return expect(player.page.locator(".standing section > b"))


def test_a_round_by_thumb_is_followed_live_corrected_and_exported(visit):
    keeper, follower = visit("phone", "/pad"), visit(language="pt")
    page = keeper.page
    for label, name in NAMES.items():
        page.get_by_label(label, exact=True).fill(name)
    keeper.press("Start scoring")
    tap(keeper, 4, 3, "nil", 4)
    follower.page.goto(page.url)
    expect(follower.page.locator("main")).to_contain_text("<b> licita 4.")
    expect(follower.page.locator(".keypad")).to_have_count(0)
    expect(page.locator(".keypad .button").last).to_be_in_viewport(ratio=1)
    assert keeper.serious_faults() == []

    tap(keeper, 4, 9, 1)
    keeper.press("Score the round")
    expect(page.get_by_role("alert")).to_have_text("Round 1: the tricks add up to 14, not 13.")
    page.reload()
    keeper.press("Tricks taken: Zé 9")
    tap(keeper, 3)
    keeper.press("Score the round")
    for player in keeper, follower:
        scores(player).to_have_text(["71", "−59"])
    expect(follower.page.locator("main")).to_contain_text("Quem dá: <b>")

    page.get_by_label("Tricks by side").tap()
    tap(keeper, 3, 3, 3, 3, 6)
    keeper.press("Score the round")
    scores(keeper).to_have_text(["131", "2"])
    keeper.press("Round 1")
    keeper.press("Bid: Rui nil")
    tap(keeper, 1)
    keeper.press("Save the correction")
    scores(follower).to_have_text(["131", "111"])
    assert keeper.serious_faults() == follower.serious_faults() == []

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the sheet").tap()
    page.get_by_role("link", name="New scorepad").tap()
    sheet = {
        "name": "pad.csv",
        "mimeType": "text/csv",
        "buffer": download.value.path().read_bytes(),
    }
    page.get_by_label("Choose a file").set_input_files(sheet)
    keeper.press("Use these rules")
    scores(keeper).to_have_text(["131", "111"])
    expect(page.locator(".standing h2")).to_have_text(["=1+1 and Zé", "<b> and Rui"])
    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_text("Scorepad: =1+1 and Zé against <b> and Rui")).to_have_count(2)


def test_a_sheet_that_breaks_the_chosen_rules_is_refused_by_row(visit):
    player = visit(path="/pad")
    player.page.get_by_label("Choose a file").set_input_files(SHEET)
    player.page.get_by_role("button", name="Suicide").click()
    player.press("Use these rules")
    expect(player.page.get_by_role("alert")).to_contain_text("Row 2, column “Bo bid”")


def test_two_tabs_agree_and_a_double_tap_removes_one_round(visit):
    player = visit(path="/pad")
    player.page.get_by_label("Choose a file").set_input_files(SHEET)
    player.press("Use these rules")
    tap(player, 2, 2, 2, 2)
    (other := Player(player.page.context.new_page(), touch=False)).page.goto(player.page.url)
    other.press("Bid: Bo 2")
    tap(other, 5)
    expect(player.page.locator('[data-cell="bid-N"]')).to_have_text("5")
    player.press("Round 1")
    player.press("Remove this round")
    player.page.get_by_text("Yes, remove it").evaluate("yes => [yes.click(), yes.click()]")
    expect(player.page.locator("dialog")).to_have_count(0)
    player.page.reload()
    scores(player).to_have_text(["224", "137"])
