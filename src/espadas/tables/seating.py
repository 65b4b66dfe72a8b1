"""Who sits where at a table among friends, what its host decides, and what is said there."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from espadas.rules import Game, Problem, Rules, Seat
from espadas.rules.fair import digest

from .company import Company, Remark
from .table import Person, Robot, Table, new_secret
from .typed import typed

BOT_NAMES = {Seat.W: "Ada", Seat.N: "Bo", Seat.E: "Cleo", Seat.S: "Dino"}
_SPARE_NAMES = ("Eli", "Gil", "Ivo", "Jo")
"""For a bot whose usual name a person has."""
FILL_IN = "master"
"""The level that takes over a seat, for good or for a while."""
LONGEST_NAME, LONGEST_REMARK, REMARKS_KEPT = 16, 200, 30
PHRASES = ("hello", "well-played", "thanks", "sorry", "ouch", "good-game")


def opened(id: str, player: str, name: str, rng: Random) -> Table:
    seats = dict.fromkeys(Seat, Robot(FILL_IN))
    table = Table(
        id, Game(players=BOT_NAMES), seats, secret=new_secret(rng), company=Company(player)
    )
    return seated(table, player, Seat.S, name)


def seated(table: Table, player: str, seat: Seat, name: str) -> Table:
    """Never in mid-round: whoever had left another seat would have seen two hands."""
    company = _company(table)
    if seat in table.people:
        raise Problem("seat-taken")
    if table.game.turn or table.game.winner:
        raise Problem("seats-are-fixed")
    name = typed(name, "name", LONGEST_NAME)
    if old := table.find(player):
        if company.started:
            raise Problem("seats-are-fixed")
        table = _occupied(table, old, Robot(FILL_IN))
    if name.casefold() in (table.game.players[other].casefold() for other in table.people):
        raise Problem("name-taken", name=name)
    missed = tuple(round.number for round in table.game.rounds)
    return _occupied(table, seat, Person(player, missed=missed), name).next()


def left(table: Table, seat: Seat, rng: Random) -> Table:
    """A bot takes the seat. A host hands over to the next person clockwise."""
    company = _company(table)
    if not (person := table.people.get(seat)):
        return table
    table = _occupied(table, seat, Robot(FILL_IN))
    heirs = [table.people[other].player for other in seat.clockwise if other in table.people]
    host = heirs[0] if heirs and person.player == company.host else company.host
    company = replace(company, host=host, away=company.away - {seat})
    contributions = {s: text for s, text in table.contributions.items() if s != seat}
    table = replace(table, company=company, contributions=contributions)
    return replace(
        table, ready=table.ready - {seat}, unlooked=table.unlooked - {seat}
    ).dealt_if_ready(rng)


def swapped(table: Table, one: Seat, other: Seat) -> Table:
    _check_not_started(table)
    before = table
    for here, there in ((one, other), (other, one)):
        table = _occupied(table, here, before.seats[there], before.game.players[there])
    return table.next()


def arranged(
    table: Table, rules: Rules, levels: Mapping[Seat, str], turn_seconds: int | None, help: bool
) -> Table:
    company = replace(_check_not_started(table), turn_seconds=turn_seconds)
    robots = {seat: Robot(level) for seat, level in levels.items() if seat not in table.people}
    game = replace(table.game, rules=rules)
    return table.next(
        game=game, seats={**table.seats, **robots}, company=company, help_allowed=help
    )


def started(table: Table) -> Table:
    """The deal then waits for each person's browser to be ready."""
    company = replace(_check_not_started(table), started=True)
    return table.next(company=company, moved_at=table.version + 1)


def handed_over(table: Table, seat: Seat) -> Table:
    return _with(table, host=table.people[seat].player).next() if seat in table.people else table


def gone_away(table: Table, seats: frozenset[Seat], rng: Random) -> Table:
    return _with(table, away=table.away | seats).dealt_if_ready(rng)


def come_back(table: Table, seat: Seat | None) -> Table:
    return _with(table, away=table.away - {seat}).next() if seat in table.away else table


def said(table: Table, seat: Seat, text: str, *, is_phrase: bool) -> Table:
    chat = _company(table).chat
    if is_phrase and text not in PHRASES:
        raise Problem("message-malformed", field="text")
    number, text = chat[-1].number + 1 if chat else 1, typed(text, "remark", LONGEST_REMARK)
    remark = Remark(number, seat, table.game.players[seat], text, is_phrase)
    return _with(table, chat=(*chat, remark)[-REMARKS_KEPT:]).next()


def with_link(table: Table, seat: Seat, link: str) -> Table:
    """Whoever brings the secret `link` gets the seat. Only the newest works, and only once."""
    _company(table)
    return table.next(seats={**table.seats, seat: replace(table.people[seat], link=digest(link))})


def linked(table: Table, player: str, link: str) -> Table:
    for seat, person in table.people.items():
        if person.link == digest(link):
            if table.find(player) not in (None, seat):
                raise Problem("already-seated")
            host = _company(table).host
            seats = {**table.seats, seat: replace(person, player=player, link="")}
            return _with(table, host=player if host == person.player else host).next(seats=seats)
    raise Problem("link-used")


def rematch(table: Table, id: str, host: str, rng: Random) -> Table:
    """A new table, not yet started, with the same seats and settings. `host` asked for it."""
    company = _company(table)
    if not table.game.winner:
        raise Problem("game-not-over")
    seats = {**table.seats, **{s: Person(person.player) for s, person in table.people.items()}}
    return Table(
        id,
        Game(table.game.rules, players=table.game.players),
        seats,
        secret=new_secret(rng),
        help_allowed=table.help_allowed,
        company=Company(host, turn_seconds=company.turn_seconds),
    )


def with_rematch(table: Table, id: str) -> Table:
    return table if _company(table).rematch else _with(table, rematch=id).next()


def check_host(table: Table, player: str) -> None:
    if _company(table).host != player:
        raise Problem("host-only")


def _company(table: Table) -> Company:
    if not table.company:
        raise Problem("table-missing")
    return table.company


def _check_not_started(table: Table) -> Company:
    if (company := _company(table)).started:
        raise Problem("already-started")
    return company


def _with(table: Table, **changes: Any) -> Table:
    return replace(table, company=replace(_company(table), **changes))


def _occupied(table: Table, seat: Seat, who: Person | Robot, name: str = "") -> Table:
    table = replace(table, seats={**table.seats, seat: who})
    names = {**table.game.players, seat: name}
    taken = {names[other].casefold() for other in table.people}
    spare = (name for name in _SPARE_NAMES if name.casefold() not in taken)
    for bot in (other for other in Seat if other not in table.people):
        names[bot] = next(spare) if BOT_NAMES[bot].casefold() in taken else BOT_NAMES[bot]
    return replace(table, game=replace(table.game, players=names))
