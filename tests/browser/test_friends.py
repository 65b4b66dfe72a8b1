from playwright.sync_api import expect

from tests.running import LAN


def test_two_friends_meet_by_the_link_play_and_one_moves_to_another_device(visit):
    ana, rui = visit(path="/friends"), visit("phone", language="pt")
    ana.page.get_by_label("Your name").fill("<b>Ana</b>")
    ana.press("Open a table")
    expect(link := ana.page.get_by_label("Invite with this link")).not_to_have_value("")
    rui.page.goto(link.input_value())
    rui.press("Sentar aqui, em vez de Bo")
    expect(rui.page.get_by_role("alert")).to_have_text("Escreve primeiro o teu nome.")
    rui.page.get_by_label("O teu nome").fill("Rui")
    rui.press("Sentar aqui, em vez de Bo")
    expect(rui.page.get_by_role("status")).to_have_text("À espera de que <b>Ana</b> comece…")
    for name in ("Ada", "Cleo"):
        ana.page.get_by_label(f"{name}'s level").select_option("casual")
        expect(rui.page.locator("li", has_text=name)).to_contain_text("Amador")
    rui.press("Olá!")
    expect(ana.page.get_by_role("log")).to_have_text("Rui: Hello!")
    assert ana.serious_faults() == rui.serious_faults() == []
    ana.press("Start the game")

    waiting = {"● Your turn · Espadas": ana, "● É a tua vez · Espadas": rui}
    while waiting:
        for title, player in list(waiting.items()):
            if player.page.title() == title:
                waiting.pop(title).bid(3)
    assert len({*ana.hand(), *rui.hand()}) == 26
    expect(ana.page.get_by_role("button", name="Hint")).to_have_count(0)

    hand = rui.hand()
    rui.press("Menu")
    rui.press("Jogadores")
    rui.press("Mudar de dispositivo")
    tablet = visit()
    tablet.page.goto(rui.page.get_by_label("Abre esta ligação no outro").input_value())
    assert tablet.hand() == hand
    expect(rui.page.locator(".held")).to_have_count(0)
    expect(rui.page.locator("dialog")).to_contain_text("Estás a assistir")
    assert rui.serious_faults() == []


def test_on_plain_http_the_host_picks_rules_and_a_rematch_keeps_them(visit, server):
    ana = visit("phone")
    ana.page.goto(f"http://{LAN}:{server.port}/friends")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.press("Open a table")
    ana.press("Rules: Standard")
    ana.page.get_by_text("Change single rules").tap()
    ana.page.get_by_label("Points to win").fill("50")
    ana.page.get_by_label("Most rounds").fill("1")
    ana.press("Use these rules")
    for name in ("Ada", "Bo", "Cleo"):
        expect(ana.page.locator(".in-force")).to_contain_text("ends after round 1")
        ana.page.get_by_label(f"{name}'s level").select_option("casual")
    assert not ana.page.evaluate("isSecureContext")
    ana.press("Start the game")
    ana.play_game()
    ana.press("Rematch")
    expect(ana.page.locator(".lobby .in-force")).to_contain_text("The game is to 50.")
