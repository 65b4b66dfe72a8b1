"""A game, trick by trick, with each round's score line by line."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from espadas.rules import SUITS, Card, Game, Round, Seat, Side, SideScore
from espadas.rules.problems import printable, quote
from espadas.text import Catalogue

from . import layout


class Replay:
    def __init__(self, game: Game, say: Catalogue) -> None:
        self.game, self.say = game, say

    def parts(self) -> Iterator[RenderableType]:
        if changes := self.game.rules.differences():
            rules = ", ".join(f"{key}={quote(value)}" for key, value in changes.items())
            yield Text(self.say("replay-rules", rules=rules))
        for round in self.game.rounds:
            title = Text(f"\n{self.say('round-number', number=round.number)}.", "bold")
            if round.dealer:
                title.append(
                    f" {self.say('replay-dealer', name=self._name(round.dealer))}", "not bold"
                )
            yield title
            yield self._seats(round)
            if round.tricks:
                yield self._tricks(round)
            yield self._score(round) if round.over else Text(self.say("replay-unfinished"))
        yield Text(self._result(), "bold")

    def _name(self, seat: Seat) -> str:
        return printable(self.game.players.get(seat) or self.say(f"seat-{seat}"))

    def _card(self, card: Card) -> Text:
        return Text(self.say.card(card), "red" if card[1] in "HD" else "")

    def _order(self, round: Round) -> tuple[Seat, ...]:
        return (round.dealer.left if round.dealer else Seat.S).clockwise

    def _seats(self, round: Round) -> Table:
        table = layout.table(
            "",
            self.say("replay-bid"),
            self.say("replay-taken"),
            self.say("replay-cards") * bool(round.hands),
        )
        for seat in self._order(round):
            taken = round.taken.get(seat, f"{seat.side} {round.taken.get(seat.side)}")
            table.add_row(
                Text(f"{seat}  {self._name(seat)}"),
                self.say.bid(round.bids[seat]) if seat in round.bids else "",
                str(taken),
                self._hand(round.hands.get(seat, ())),
            )
        return table

    def _hand(self, cards: tuple[Card, ...]) -> Text:
        hand = Text()
        for suit in SUITS if cards else ():
            names = (self.say.card(card) for card in cards if card[1] == suit)
            symbol = self.say("suit-symbol", suit=suit)
            ranks = " ".join(name.removesuffix(symbol) for name in names) or "–"
            hand.append(f"{symbol} {ranks}  ", "red" if suit in "HD" else "")
        return hand

    def _tricks(self, round: Round) -> Table:
        order = self._order(round)
        table = layout.table(
            self.say("replay-trick"), *map(self._name, order), self.say("replay-winner")
        )
        table.caption, table.caption_justify = f"  {self.say('replay-key')}", "left"
        for number, trick in enumerate(round.tricks, 1):
            cells = {
                seat: Text("› " if seat == trick.leader else "  ") + self._card(card)
                for seat, card in trick.plays
            }
            winner = Text(self._name(trick.winner) if trick.complete else "")
            table.add_row(str(number), *(cells.get(seat) for seat in order), winner)
        return table

    def _score(self, round: Round) -> Table:
        table = layout.table("", "", "", show_header=False)
        table.columns[2].justify = "right"
        for side, score in round.scores.items():
            lines = [(label, f"{points:+}") for label, points in self._lines(score)]
            lines.append((self.say("this-round"), f"{score.points:+}"))
            for i, (label, points) in enumerate(lines):
                table.add_row("" if i else self.say(f"side-{side}"), Text(label), points)
            total = self.say("replay-score", count=score.bags)
            table.add_row("", total, str(round.after.score[side]), style="bold")
        return table

    def _lines(self, score: SideScore) -> Iterator[tuple[str, int]]:
        if score.contract:
            key = "line-made" if score.made else "line-set"
            yield self.say(key, contract=score.contract, tricks=score.tricks), score.contract_points
        if score.overtricks:
            yield self.say("line-overtricks", count=score.overtricks), score.overtricks
        for nil in score.nils:
            key = f"line-{'blind-' * nil.blind}nil-{'made' if nil.made else 'failed'}"
            yield self.say(key, name=self._name(nil.seat)), nil.points
        if score.bag_penalty:
            yield self.say("line-bag-penalty", count=-score.bag_penalty // 10), score.bag_penalty

    def _result(self) -> str:
        score = {side: str(points) for side, points in self.game.standing.score.items()}
        if side := self.game.winner:
            return self.say(
                "replay-won", side=self.say(f"side-{side}"), high=score[side], low=score[side.other]
            )
        return self.say("replay-standing", ns=score[Side.NS], ew=score[Side.EW])
