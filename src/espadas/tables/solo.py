"""A table for one person and three bots."""

from collections.abc import Mapping
from random import Random

from espadas.rules import Game, Problem, Rules, Seat

from .seating import BOT_NAMES
from .store import Store, new_id
from .table import Person, Robot, Table, new_secret

DEFAULT_LEVELS = {Seat.W: "casual", Seat.N: "master", Seat.E: "casual"}


def with_bots(seat: Seat, player: str, levels: Mapping[Seat, str]) -> dict[Seat, Person | Robot]:
    """The bots are at their usual levels unless `levels` says otherwise."""
    usual = dict(zip(seat.clockwise[1:], DEFAULT_LEVELS.values(), strict=True))
    return {seat: Person(player), **{s: Robot(level) for s, level in {**usual, **levels}.items()}}


def opened(player: str, rules: Rules, levels: Mapping[Seat, str], rng: Random) -> Table:
    """The player sits South. The deal waits until they are ready."""
    game = Game(rules, players={seat: BOT_NAMES[seat] for seat in DEFAULT_LEVELS})
    return Table(new_id(), game, with_bots(Seat.S, player, levels), secret=new_secret(rng))


def last_game(
    store: Store, player: str, rules: Rules | None, levels: Mapping[Seat, str]
) -> Table | None:
    """The latest against bots that is unfinished, and has the rules and levels asked for."""
    for summary in store.games_of(player, finished=False):
        table = store.load(summary["id"])
        same_bots = all(table.seats.get(seat) == Robot(level) for seat, level in levels.items())
        is_plain = not (table.scorepad or table.retried or table.company)
        if is_plain and same_bots and rules in (None, table.game.rules):
            return table
    return None


def last_played(store: Store, player: str) -> Table:
    """The latest game with a finished round of cards."""
    games = [
        one for over in (False, True) for one in store.games_of(player, finished=over, tidy=True)
    ]
    for summary in sorted(games, key=lambda one: -one["updated_at"]):
        if (
            not summary.get("scorepad")
            and (table := store.load(summary["id"])).game.finished_rounds
        ):
            return table
    raise Problem("no-game-to-review")
