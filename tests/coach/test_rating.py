import json
from dataclasses import replace
from random import Random

import httpx2
import pytest

from espadas.bots import bot
from espadas.coach.costs import cost, round_costs
from espadas.coach.drills import DRILLS
from espadas.coach.rating import PARTS, rating
from espadas.records import from_record, write_record
from espadas.rules import Game, Seat, play_round
from espadas.tables import solo
from tests.games import worked_game
from tests.running import espadas


def costs(points, rated=10, drill="making"):
    return {"points": {drill: points}, "choices": [1, 10], "rated": [1, rated]}


def played_by(player, rounds):
    bots = {**dict.fromkeys(Seat, bot("casual")), Seat.S: player}
    return [play_round(Game().deal(Random(n)).round, bots, Random(n)) for n in range(rounds)]


def test_the_mean_its_error_and_its_parts():
    found = rating([costs(-10), costs(-30, drill="covering")] * 5)
    assert (found["rating"], found["error"], found["more_rounds"]) == (-20, 7.5, 10)
    assert found["parts"] == {"bidding": 0, "contracts": -5, "nils": -15, "bags": 0}
    assert found["costliest"] == "covering"
    assert rating([costs(-18), costs(-20)])["between"] == ("casual", "strong")
    assert rating([costs(-30), costs(-32)])["between"] == ("casual", "casual")
    assert rating([costs(-10)]) is None
    assert {drill for part in PARTS.values() for drill in part} == {*DRILLS}


def test_a_wider_spread_needs_more_rounds():
    assert rating([costs(-10), costs(-12)] * 10)["more_rounds"] == 0
    assert rating([costs(0), costs(-80)] * 10)["more_rounds"] == 27


def test_hints_do_not_flatter():
    found = rating([costs(-10, rated=5)] * 20)
    assert (found["rating"], found["left_out"], found["more_rounds"]) == (-20, 100, 17)


def test_helped_moves_and_seen_deals_are_left_out():
    round = worked_game().round
    whole, helped = (round_costs(one, Seat.S) for one in (round, round.with_help([0, 4])))
    assert whole["rated"] == whole["choices"] == helped["choices"]
    assert whole["choices"][1] < 12  # the last card is forced, and so are others
    assert helped["rated"] == [0, whole["rated"][1] - 1]
    assert round_costs(solo.game_from(round, 100, {}).round, Seat.S) is None


def test_a_wild_bid_is_charged_to_the_bidding():
    drill, points = cost(worked_game().round.rewound(0).view(Seat.S), "nil")
    assert (drill, points < -100) == ("bidding", True)


def test_master_is_level_with_itself_and_random_cards_are_far_below():
    def careless(view, rng):
        return bot("casual")(view, rng) if view.bidding else rng.choice(view.legal)

    weak, best = (
        rating([round_costs(round, Seat.S) for round in played_by(player, 12)])
        for player in (careless, bot("master"))
    )
    assert weak["rating"] < -20
    assert abs(best["rating"]) < 4


@pytest.mark.usefixtures("coach")
def test_a_hint_is_noted_in_the_record(server):
    table, secret = server.seat_at(worked_game(0))
    with httpx2.Client(
        base_url=f"{server.url}/api", cookies={"espadas": secret}, timeout=60
    ) as web:
        web.get(f"/tables/{table}/hint").raise_for_status()
    with server.store() as store:
        assert store.load(table).game.round.helped == {4}


@pytest.mark.usefixtures("coach")
def test_the_command_and_the_page_agree(server, tmp_path):
    game, rng = Game(), Random(5)
    for _ in range(2):
        round = play_round(game.deal(rng).round, dict.fromkeys(Seat, bot("beginner")), rng)
        game = game.with_round(round.with_help(range(8)))
    table, secret = server.seat_at(game)
    with httpx2.Client(
        base_url=f"{server.url}/api", cookies={"espadas": secret}, timeout=90
    ) as web:
        while web.post("/progress").json()["ungraded"]:
            pass
        shown, record = web.get("/progress").json()["rating"], web.get(f"/tables/{table}/record")
    write_record(from_record(record.json()), path := tmp_path / "game.json")
    assert json.loads(espadas("rate", path, path, "--json").stdout) == shown
    assert (shown["rounds"], shown["left_out"] >= 2) == (2, True)
    assert "face ao Mestre, em 2 mãos" in espadas("rate", path, "--lang", "pt").stdout
    write_record(replace(game, rounds=game.rounds[:1]), path)
    refused = espadas("rate", path)
    assert (refused.returncode, "at least two" in refused.stderr) == (1, True)
