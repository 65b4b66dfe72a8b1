import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from espadas.records.sheets import from_sheet, sheet_text
from espadas.rules import Problem, Seat
from espadas.tables import seating
from espadas.tables.snapshot import game_seen_by, snapshot
from espadas.tables.store import Store
from espadas.tables.table import Robot
from tests.games import dealt_games, played_on, reshuffled, seeds, worked_game

N, E, S, W = Seat
RNG = Random(0)


def lobby():
    return seating.seated(seating.opened("t", "ana", "Ana", RNG), "rui", W, "Rui")


def ready(table, *seats):
    for seat in seats:
        table = table.readied(seat, len(table.game.rounds), offer_blind=False, rng=RNG)
    return table


def playing():
    return ready(seating.started(lobby()), S, W)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda: seating.seated(lobby(), "eva", W, "Eva"), "seat-taken"),
        (lambda: seating.seated(lobby(), "eva", N, " RUI "), "name-taken"),
        (lambda: seating.seated(lobby(), "eva", N, " \u202e\0"), "name-empty"),
        (lambda: seating.seated(lobby(), "eva", N, "E" * 17), "name-too-long"),
        (
            lambda: seating.seated(seating.left(playing(), W, RNG), "rui", N, "Rui"),
            "seats-are-fixed",
        ),
        (lambda: seating.swapped(playing(), W, N), "already-started"),
        (lambda: ready(lobby(), S), "not-started"),
        (lambda: seating.said(lobby(), S, "x" * 201, is_phrase=False), "remark-too-long"),
        (lambda: seating.said(lobby(), S, "nonsense", is_phrase=True), "message-malformed"),
        (lambda: seating.check_host(lobby(), "rui"), "host-only"),
        (lambda: seating.rematch(playing(), "u", "ana", RNG), "game-not-over"),
        (lambda: seating.linked(lobby(), "eva", ""), "link-used"),
    ],
)
def test_refusals(action, code):
    with pytest.raises(Problem, match=code):
        action()


def test_changing_seats_before_the_game_leaves_bots_with_their_own_names():
    table = seating.swapped(seating.seated(lobby(), "ana", E, "Ana  Sá"), W, N)
    assert table.game.players == {N: "Rui", E: "Ana Sá", S: "Dino", W: "Ada"}
    assert (table.find("ana"), table.find("rui"), table.seats[W]) == (E, N, Robot("master"))


def test_help_stays_off_for_the_last_person_at_a_table_among_friends():
    assert not seating.left(playing(), W, RNG).has_help


def test_a_bot_gives_up_its_name_to_a_person():
    table = seating.swapped(seating.seated(lobby(), "rui", E, "ada"), E, N)
    assert table.game.players == {N: "ada", E: "Cleo", S: "Ana", W: "Eli"}


def test_rounds_that_a_bot_played_for_someone_are_not_theirs():
    table = seating.gone_away(replace(playing(), game=worked_game(50)), frozenset({W}), RNG)
    table = seating.seated(table.moved("JH").moved("TC"), "eva", E, "Eva")
    assert {seat: who.missed for seat, who in table.people.items()} == {S: (), W: (1,), E: (1,)}


def test_a_host_who_leaves_hands_over_and_holds_up_no_deal():
    table = seating.left(ready(seating.started(lobby()), W), S, RNG)
    assert (table.company.host, len(table.game.rounds)) == ("rui", 1)


def test_a_private_link_works_once_and_only_its_digest_is_kept():
    table = seating.with_link(seating.with_link(playing(), S, "old"), S, "sesame")
    assert "sesame" not in repr(table)
    with pytest.raises(Problem, match="already-seated"):
        seating.linked(table, "rui", "sesame")
    moved = seating.linked(table, "phone", "sesame")
    assert (moved.find("phone"), moved.find("ana"), moved.company.host) == (S, None, "phone")
    for stale, link in ((table, "old"), (moved, "sesame")):
        with pytest.raises(Problem, match="link-used"):
            seating.linked(stale, "eva", link)


def test_the_store_follows_who_sits_where(engine):
    store = Store(engine)
    ana, rui = (store.add_player()[0] for _ in "12")
    store.add(table := seating.opened("t", ana, "Ana", RNG))
    for action, seats in [
        (lambda t: seating.seated(t, rui, W, "Rui"), [["S"], ["W"]]),
        (lambda t: seating.said(t, W, "Olá", is_phrase=False), [["S"], ["W"]]),
        (lambda t: seating.swapped(t, S, W), [["W"], ["S"]]),
        (lambda t: seating.left(t, W, RNG), [[], ["S"]]),
    ]:
        assert store.save(changed := action(table), table)
        assert store.load("t") == (table := changed)
        assert [[g["seat"] for g in store.games_of(p, finished=False)] for p in (ana, rui)] == seats
    assert store.save(seating.left(table, S, RNG), table)
    with pytest.raises(Problem, match="table-missing"):
        store.load("t")


def test_only_abandoned_tables_expire(engine):
    days = [0]
    store = Store(engine, lambda: days[0] * 24 * 3600)
    visitor, _ = store.add_player()
    table = seating.opened("abandoned", visitor, "Ana", RNG)
    store.add(table)
    store.add(replace(table, id="alone", company=None))
    store.add(replace(seating.opened("local", "local", "Ana", RNG), company=None))
    store.add(replace(table, id="finished", game=worked_game(rules={"target": 50})))
    days[0] = 2
    store.add(replace(table, id="recent"))
    for days[0], kept in ((31, {"alone", "recent"}), (366, set())):
        store.expire()
        lists = (store.games_of(p, finished=f) for p in (visitor, "local") for f in (True, False))
        assert {game["id"] for games in lists for game in games} == {*kept, "finished", "local"}


@given(dealt_games(), st.integers(0, 55), seeds)
def test_a_spectator_is_sent_nothing_that_depends_on_any_hand(game, moves, rng):
    game = played_on(game, moves, rng)
    twin = game.with_round(reshuffled(game.round, S, rng, looked=False))
    table = replace(playing(), help_allowed=True)
    sent = [json.dumps(snapshot(replace(table, game=g), None, str)) for g in (game, twin)]
    assert sent[0] == sent[1]


def test_past_rounds_stay_with_those_who_played_them():
    def round_played(table):
        return replace(table, game=played_on(table.game, 56, RNG))

    table = round_played(ready(round_played(playing()), S, W))
    table = round_played(ready(seating.removed(table, W, RNG), S))
    table = round_played(ready(seating.seated(table, "eva", W, "Eva"), S, W))
    rounds = snapshot(table, S, str)["results"]["rounds"]
    assert [round["names"][W] for round in rounds] == ["Rui", "Rui", "Ada", "Eva"]
    game = game_seen_by(table, S)
    assert (game.players[S], game.players[W]) == ("Ana", "Rui (1–2), Ada (3), Eva (4)")
    read = from_sheet(sheet_text(game, game.players, "en").encode(), game.rules)
    assert (read.players, read.standing) == (game.players, game.standing)
    assert [seating.why_unseated(table, player) for player in ("rui", "eva")] == ["removed", None]
