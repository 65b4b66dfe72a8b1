"""A table as an immutable value: a game, the live state that a record doesn't hold, a version."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any

from espadas.rules import (
    BLIND_NIL,
    Game,
    IllegalMove,
    Move,
    Problem,
    Seat,
    View,
    tricks_bid,
    winning_line,
)
from espadas.rules.fair import Proof
from espadas.rules.frozen import FrozenMap

from .company import Company


def new_secret(rng: Random) -> str:
    return f"{rng.getrandbits(256):064x}"


@dataclass(frozen=True)
class Person:
    player: str
    offer_blind: bool = False
    """Their cards stay face down at each deal until they turn down blind nil."""
    link: str = ""
    """The digest of a private link that moves this seat to another device."""
    missed: tuple[int, ...] = ()
    """Rounds in which a bot made moves from this seat. They count for no statistics."""


@dataclass(frozen=True)
class Robot:
    level: str


@dataclass(frozen=True)
class Table:
    id: str
    game: Game
    seats: Mapping[Seat, Person | Robot]
    version: int = 0
    """Rises by one with every change."""
    moved_at: int = 0
    """The version in which the game itself last changed."""
    unlooked: frozenset[Seat] = frozenset()
    ready: frozenset[Seat] = frozenset()
    """The people who have seen the round's score and want the next."""
    claimed_by: Seat | None = None
    undone_at: int = 0
    """The version of the last undo."""
    secret: str = field(default="", repr=False)
    """Of the next deal. Until that round is over, only its digest may leave the server."""
    contributions: Mapping[Seat, str] = FrozenMap()
    """To the next deal, from the browsers of those who are ready."""
    company: Company | None = None
    """Among friends, who come by its link. Other tables admit only those seated."""
    help_allowed: bool = False
    """Among people, who have agreed to it. Someone alone with bots always has help."""
    retried: bool = False
    """Its player had seen its first deal, so only its later rounds count for statistics."""
    hurried_in: int = 0
    """The last round in which a busy server cut a bot's thinking short."""
    scorepad: bool = False
    """For real cards: nobody moves here, and its one person keeps the score."""
    before_removal: Game | None = None
    """A scorepad's game as it was, if its last change took rounds away."""

    @property
    def untouched(self) -> bool:
        """A game against bots in which its player has yet to make a move."""
        rounds = self.game.rounds
        begun = len(rounds) > 1 or (rounds and not self.people.keys().isdisjoint(rounds[0].bids))
        return not (begun or self.company or self.scorepad or self.undone_at)

    @property
    def has_help(self) -> bool:
        return self.help_allowed or self._is_solo

    @property
    def _is_solo(self) -> bool:
        return len(self.people) == 1 and not self.company

    @cached_property
    def people(self) -> Mapping[Seat, Person]:
        return {seat: who for seat, who in self.seats.items() if isinstance(who, Person)}

    @property
    def away(self) -> frozenset[Seat]:
        return self.company.away if self.company else frozenset()

    @property
    def awaited(self) -> frozenset[Seat]:
        """The people whose move, or readiness for the next deal, the table is waiting for."""
        people = frozenset(self.people) - self.away
        if self.game.turn:
            return frozenset() if self.claimed_by else people & {self.game.turn}
        return people - self.ready if self._deal_is_due else frozenset()

    @property
    def _deal_is_due(self) -> bool:
        started = not self.company or self.company.started
        return started and not self.game.turn and not self.game.winner

    def find(self, player: str) -> Seat | None:
        return next((s for s, person in self.people.items() if person.player == player), None)

    def names_in(self, round: int) -> dict[Seat, str]:
        """Of those who were dealt that round, whoever has their seats now."""
        former = reversed(self.company.former) if self.company else ()
        return {**self.game.players, **{one.seat: one.name for one in former if round <= one.until}}

    def seat_of(self, player: str) -> Seat:
        if not (seat := self.find(player)):
            raise Problem("table-missing")
        return seat

    def view(self, seat: Seat) -> View:
        return self.game.view(seat, looked=seat not in self.unlooked)

    def dealt(self, rng: Random) -> "Table":
        return self._with_game(
            self.game.deal(rng, Proof.of(self.secret or new_secret(rng), self.contributions)),
            secret=new_secret(rng),
            contributions=FrozenMap(),
            unlooked=frozenset(seat for seat, person in self.people.items() if person.offer_blind),
            ready=frozenset(),
            claimed_by=None,
        )

    def moved(self, move: Move, *, hurried: bool = False) -> "Table":
        """A move by the table itself, for a bot or after a claim."""
        seats, seat, number = dict(self.seats), self.game.turn, self.game.round.number
        if seat in self.away and number not in (person := self.people[seat]).missed:
            seats[seat] = replace(person, missed=(*person.missed, number))
        hurried_in = number if hurried else self.hurried_in
        return self._with_game(self.game.play(move), seats=seats, hurried_in=hurried_in)

    def moved_by(self, seat: Seat, move: Move, seen: int) -> "Table":
        """A person's move, made while looking at the version `seen`."""
        self._check_turn(seat, seen)
        view = self.view(seat)
        view.refuse_late_blind_nil(move)
        if view.blind and move not in view.legal:
            # Whether a bid is legal can depend on the cards, so a refusal would give them away.
            raise IllegalMove("look-first")
        return self.moved(move)

    def claimed(self, seat: Seat, seen: int) -> "Table":
        self._check_turn(seat, seen)
        if not winning_line(self.view(seat)):
            raise IllegalMove("nothing-to-claim")
        return self.next(claimed_by=seat)

    def undo_point(self, seat: Seat) -> int | None:
        """How many of the round's moves an undo keeps: those before the seat's last real choice."""
        round = self.game.round
        if not self._is_solo or round.over or self.claimed_by:
            return None
        for kept, (mover, move) in reversed(list(enumerate(round.moves))):
            # Having looked since, they could only swap a blind nil for a bid made in full sight.
            if (
                mover == seat
                and move != BLIND_NIL
                and len(round.rewound(kept).view(seat).legal) > 1
            ):
                return kept
        return None

    def can_undo(self, seat: Seat) -> bool:
        """Every snapshot asks, so it starts with the usual case: a bid that might be lower."""
        round = self.game.round
        if round.rules.bidding == "free" and tricks_bid(round.bids.get(seat)):
            return self._is_solo and not round.over and not self.claimed_by
        return self.undo_point(seat) is not None

    def undone(self, seat: Seat, seen: int) -> "Table":
        """Bots may have moved since the version `seen`, but an undo sent twice counts once."""
        if not self.undone_at <= seen <= self.version:
            raise Problem("move-stale")
        if (kept := self.undo_point(seat)) is None:
            raise IllegalMove("nothing-to-undo")
        game = self.game.with_round(self.game.round.rewound(kept))
        return self._with_game(game, undone_at=self.version + 1)

    def move_after_claim(self) -> Move:
        """The claimer follows the line that proved the claim; nothing the others play matters."""
        assert self.game.turn
        view = self.view(self.game.turn)
        line = winning_line(view) if view.seat == self.claimed_by else None
        return line[0] if line else view.legal[-1]

    def looked(self, seat: Seat, round: int) -> "Table":
        if round != len(self.game.rounds) or seat not in self.unlooked:
            return self
        return self.next(unlooked=self.unlooked - {seat})

    def readied(
        self, seat: Seat, round: int, *, offer_blind: bool, rng: Random, contribution: str = ""
    ) -> "Table":
        """The round after `round`, which is 0 at first, is dealt once every person is ready."""
        if round != len(self.game.rounds) or seat in self.ready:
            return self
        self.game.next_round(None)  # raises unless another round is due
        if not self._deal_is_due:
            raise Problem("not-started")
        seats = {**self.seats, seat: replace(self.people[seat], offer_blind=offer_blind)}
        table = replace(self, seats=seats, ready=self.ready | {seat})
        if contribution:
            table = replace(table, contributions={**self.contributions, seat: contribution})
        return table.dealt_if_ready(rng)

    def dealt_if_ready(self, rng: Random) -> "Table":
        """The next version, with a new deal if one is due and nobody is awaited."""
        return (
            self.dealt(rng)
            if self._deal_is_due and self.ready and not self.awaited
            else self.next()
        )

    def steps_towards(self, later: "Table") -> Iterator["Table"]:
        """This round's moves in between, for pages to show one by one. None can be moved on."""
        if self.scorepad or not self.game.turn or len(later.game.rounds) < len(self.game.rounds):
            return
        game, made = self.game, self.game.round.moves
        moves = later.game.rounds[game.round.number - 1].moves
        end = -1 if later.game.round.number == game.round.number else None
        for _, move in moves[len(made) : end] if moves[: len(made)] == made else ():
            game = game.play(move)
            yield replace(self, game=game)

    def _check_turn(self, seat: Seat, seen: int) -> None:
        if not self.moved_at <= seen <= self.version or self.claimed_by:
            raise Problem("move-stale")
        if self.game.turn not in (seat, None):
            raise IllegalMove("not-on-turn", seat=seat)

    def _with_game(self, game: Game, **changes: Any) -> "Table":
        return self.next(game=game, moved_at=self.version + 1, **changes)

    def next(self, **changes: Any) -> "Table":
        return replace(self, version=self.version + 1, **changes)
