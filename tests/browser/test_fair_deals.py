import json

import pytest
from playwright.sync_api import expect

from tests.running import LAN


def tamper(page, change):
    """Stand between the page and the server, as a dishonest one would."""

    def relay(socket):
        def to_page(text):
            message = json.loads(text)
            if message.get("table", {}).get("proof"):
                change(message["table"])
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(to_page)

    page.route_web_socket("**/socket*", relay)


def swap_two_cards(table):
    first, second = table["tricks"][0]["plays"][:2]
    first[1], second[1] = second[1], first[1]


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (None, "Fair deal: checked by this browser"),
        (swap_two_cards, "does not match"),
        (lambda table: table.update(proof=None), "does not match"),
    ],
)
def test_the_browser_checks_the_deal_over_plain_http(visit, server, change, verdict):
    player = visit("phone")
    page = player.page
    if change:
        tamper(page, change)
    page.goto(f"http://{LAN}:{server.port}/")
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    player.press("Play")
    player.wanted()
    page.reload()
    player.play_round()
    expect(page.locator("dialog")).to_contain_text(verdict)
    assert player.serious_faults() == []
