"""A server that freezes or goes away is noticed, and every page carries on once it is back."""

import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.player import CORNER
from tests.browser.test_scorepad import import_the_sheet, scores, tap
from tests.games import THEIR_NIL_IS_WINNING, worked_game


@contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_a_card_played_to_a_frozen_server_brings_a_notice(visit, own_server):
    player = visit(game=worked_game(0), at=own_server)
    player.hand()
    with frozen(own_server):
        player.press(player.card("AH"), position=CORNER)
        expect(player.page.get_by_role("alert")).to_contain_text("reconnecting")
    expect(player.page.get_by_role("alert")).to_be_empty()
    player.play(player.wanted())


def test_on_waking_the_page_asks_at_once_whether_its_socket_lives(visit, server):
    page, sockets, asked = visit().page, [], []

    def relay(socket):
        sockets.append(far := socket.connect_to_server())
        socket.on_message(lambda text: asked.append(text) if far is sockets[0] else far.send(text))

    page.route_web_socket("**/socket*", relay)
    table, secret = server.seat_at(worked_game(0))
    page.context.add_cookies([{"name": "espadas", "value": secret, "url": server.url}])
    page.clock.install()
    page.goto(f"{server.url}/table/{table}")
    page.wait_for_selector(".held")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.clock.run_for(3500)
    page.clock.resume()
    expect(page.get_by_role("alert")).to_be_empty()
    assert (asked, len(sockets)) == (['{"do":"ping"}'], 2)


def test_lists_and_a_language_picked_meanwhile_arrive_when_the_server_is_back(visit, own_server):
    player = visit(path="/rules", game=worked_game(0), at=own_server)
    page = player.page
    page.wait_for_selector(".group")
    own_server.kill()
    page.get_by_role("link", name="Espadas").click()
    player.press("Play")
    expect(page.get_by_role("alert")).to_contain_text("The server isn't answering")
    player.press("Jogar em português")
    page.get_by_role("link", name="My games").click()
    own_server.start()
    expect(page.locator(".game")).to_contain_text("Continuar a mão 1")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_review_that_is_cut_off_goes_on(visit, coach):
    page, cuts = visit(game=worked_game(), path="/games").page, []

    def cut_short(route):
        cuts.append(first_line := route.fetch(timeout=120_000).text().partition("\n")[0])
        route.fulfill(body=f"{first_line}\n")

    page.route("**/record/review*", cut_short, times=1)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".story")).to_contain_text("− 100 for Cleo's nil", timeout=120_000)
    assert len(cuts) == 1


def test_a_pad_shows_no_error_for_a_save_that_did_arrive(visit, own_server):
    player = import_the_sheet(visit(path="/pad", at=own_server))
    tap(player, 3, 3, 3, 3, 3, 3, 3)
    expect(player.page.locator('[data-cell="tricks-E"]')).to_have_text("4")
    with frozen(own_server):
        player.press("Score the round")
        expect(player.page.locator(".connection")).to_be_in_viewport()
    expect(player.page.get_by_role("heading", name="Round 6", exact=True)).to_be_visible()
    scores(player).to_have_count(2)
    expect(player.page.locator(".connection, .refusal")).to_have_count(0)


def test_a_move_that_the_coach_could_not_check_says_so(visit):
    player, held = visit(game=THEIR_NIL_IS_WINNING, checkMoves=True), []
    player.page.route("**/check?move=AH", lambda route: held.append(route))
    player.press(player.card("AH"), position=CORNER)
    expect(player.page.locator(".prompt")).to_have_text("The coach is checking your move…")
    held[0].fulfill(status=503, json={"problem": "coach-warming", "message": "Warming up."})
    expect(player.page.get_by_role("alert")).to_contain_text("that move wasn't checked")
    expect(player.card("AH")).to_have_count(0)
