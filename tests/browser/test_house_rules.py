import pytest
from playwright.sync_api import expect


def test_rules_are_picked_saved_by_name_and_one_tap_away_at_the_table(visit):
    player = visit("phone")
    page = player.page
    player.press("Rules: Standard")
    page.get_by_role("button", name="Whiz").tap()
    page.get_by_text("Change single rules").tap()
    page.get_by_label("Nil's stake").fill("0")
    player.press("Use these rules")
    expect(page.get_by_role("alert")).to_contain_text("whiz")
    page.get_by_label("Bidding").select_option("mirror")
    page.get_by_label("Points below zero").fill("150")
    page.get_by_label("Save them as").fill("<i>Gran's</i>")
    assert player.serious_faults() == []
    player.press("Use these rules")
    for _ in range(2):
        expect(page.get_by_role("button", name="Rules: <i>Gran's</i>")).to_be_visible()
        page.reload()
    player.press("Play")
    expect(page.locator("[data-bid]:enabled")).to_have_count(1)
    player.press("Rules")
    expect(page.locator(".in-force li")).to_contain_text(["−150", "no nil", "number of spades"])


@pytest.mark.parametrize(
    "rules",
    [
        {
            "deck": "jokers-deuces",
            "bidding": "suicide",
            "failed_nil": "bags",
            "bag_limit": 3,
            "min_contract": 6,
        },
        {
            "deck": "jokers",
            "bidding": "whiz",
            "bag_limit": 0,
            "set": "zero",
            "spades_lead": "anytime",
        },
    ],
    ids=["suicide", "whiz"],
)
def test_a_round_under_house_rules_in_portuguese(visit, rules):
    player = visit(language="pt", rules=rules)
    player.press("Jogar")
    hand = player.hand()
    trumps = [card for card in hand if card[1] == "S" or card == "2D"]
    assert hand[: len(trumps)] == trumps
    player.play_round()
    expect(player.page.locator("details.fair")).to_be_visible()
    player.page.goto(player.page.url.partition("/table")[0] + "/rules")
    expect(player.page.locator(".rules h3")).to_have_count(13)


def test_presets_add_up_and_reach_a_table_of_friends(visit):
    player = visit(name="Ana")
    player.press("Rules: Standard")
    for preset in ("Quick", "Mirror", "Jokers", "Mirror"):
        player.page.locator(".set", has_text=preset).click()
    expect(player.page.get_by_role("status")).to_have_text("Quick + Jokers, to 250")
    player.press("Use these rules")
    player.page.get_by_role("link", name="With friends").click()
    player.press("Open a table")
    expect(player.page.locator(".in-force")).to_contain_text("Quick + Jokers")


def test_saved_rules_are_never_lost_without_a_word(visit):
    saved = [{"name": f"Set {n}", "rules": {"target": 100 + n}} for n in range(30)]
    player = visit(path="/rules", savedRules=saved, rules={"target": 333})
    page, name = player.page, player.page.get_by_label("Save them as")
    expect(page.locator(".ways .usual")).to_have_count(13)
    player.press("Rules: House rules")
    name.fill("One too many")
    player.press("Use these rules")
    expect(page.get_by_role("alert")).to_contain_text("You have saved 30 sets")
    name.fill("Set 1")
    name.press("Enter")
    player.press("Keep the old ones")
    player.press("Delete “Set 2”")
    player.press("Keep it")
    stored = "JSON.parse(localStorage['espadas-settings']).savedRules"
    assert page.evaluate(stored) == saved
    name.press("Enter")
    player.press("Replace")
    expect(page.get_by_role("status")).to_have_text("Saved as “Set 1”.")
    assert page.evaluate(stored)[-1] == {"name": "Set 1", "rules": {"target": 333}}
