"""What leaves the server for one seat. The round in progress is told from its `View` alone."""

from collections.abc import Callable
from typing import Any

from espadas.records.results import results_json
from espadas.records.views import view_json
from espadas.records.writing import proof_json
from espadas.rules import HAND_SIZE, SPADES, SUITS, Game, Round, Seat, Side, View, winning_line
from espadas.rules.fair import digest
from espadas.rules.scoring import overtricks

from .table import Robot, Table


def snapshot(table: Table, seat: Seat, playing_for: Callable[[str], str]) -> dict[str, Any]:
    """`playing_for` names the level that really plays when a level is asked for.

    Before the first deal, there is no view.
    """
    waiting = {
        "version": table.version,
        "seats": {other: _occupant(table, other, playing_for) for other in Seat},
        "ready": sorted(table.ready),
        "commitment": digest(table.secret) if table.secret else None,
    }
    if not table.game.rounds:
        return waiting
    view, claimed, round = table.view(seat), table.claimed_by, table.game.round
    return waiting | {
        "proof": proof_json(round.proof) if round.over else None,
        "view": view_json(view),
        "legal": [] if claimed else list(view.legal),
        "can_claim": not claimed and len(view.hand) > 1 and bool(winning_line(view)),
        "claimed_by": claimed,
        "turn": view.turn,
        "tricks": [
            {"plays": trick.plays, "winner": trick.winner, "complete": trick.complete}
            for trick in view.tricks
        ],
        "spades_broken": view.spades_broken,
        "trumps": view.rules.cards.suits[SPADES],
        "target": view.rules.target,
        "bag_limit": view.rules.bag_limit,
        "held": {other: HAND_SIZE - len(view.played_by(other)) for other in Seat},
        "taken": dict(view.taken),
        "sides": {side: _side(view, side) for side in Side},
        "help": _help(table, view) if table.has_help else None,
        "results": results_json(table.game),
    }


def _help(table: Table, view: View) -> dict[str, Any]:
    return {
        "among_people": len(table.people) > 1,
        "can_undo": table.undo_point(view.seat) is not None,
        "ranks": {s: "".join(card[0] for card in view.rules.cards.suits[s]) for s in SUITS[1:]},
        "voids": {seat: [s for s in SUITS if s in view.voids[seat]] for seat in Seat},
    }


def _side(view: View, side: Side) -> dict[str, Any]:
    settled = all(seat in view.bids for seat in side.seats)
    return {
        "contract": view.contract(side) if settled else None,
        "tricks": view.contract_tricks(side),
        "new_bags": overtricks(view.rules, view.bids, view.taken, side) if settled else 0,
    }


def _occupant(table: Table, seat: Seat, playing_for: Callable[[str], str]) -> dict[str, Any]:
    who = table.seats[seat]
    level = who.level if isinstance(who, Robot) else None
    playing = level and playing_for(level)
    stand_in = playing if playing != level else None
    return {"name": table.game.players.get(seat), "level": level, "stand_in": stand_in}


def game_seen_by(table: Table, seat: Seat) -> Game:
    """For a record to download: finished rounds whole, and the current one as `seat` knows it."""
    game = table.game
    return game.with_round(Round.known_to(table.view(seat))) if game.turn else game
