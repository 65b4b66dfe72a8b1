import json
import re
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from espadas.records import parse_bid, parse_hand, read_record
from espadas.records.rule_files import chosen_rules
from espadas.rules import Game, Malformed, Problem, Rules, Seat, View
from espadas.rules.problems import at, printable
from espadas.text.advice import AdviceWords

from .options import Json, Lang, RuleChanges, RulesSource, Seed, speaking


def hint(
    record: Annotated[
        Path | None, typer.Argument(metavar="RECORD", help="A game in progress.", readable=False)
    ] = None,
    hand: Annotated[
        str | None, typer.Option(help="Instead of a record: 13 cards to bid on.")
    ] = None,
    bids: Annotated[str, typer.Option(help="With --hand: the bids so far, in order.")] = "",
    rules: RulesSource = "standard",
    rule: RuleChanges = None,
    seed: Seed = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """The best next move, and why.

    Example: `espadas hint --hand AK963.A72.Q84.K5 --bids "3 nil"`
    """
    if (record is None) == (hand is None):
        raise typer.BadParameter("give one of them", param_hint="RECORD / --hand")
    if record and (bids or rule or rules != "standard"):
        raise typer.BadParameter("a record has its own", param_hint="--bids / --rules / --rule")
    with speaking(lang) as say:
        if record:
            game = read_record(record)
            with at(file=printable(str(record))):
                view = _next_to_move(game)
        else:
            game = _bidding(hand or "", bids, chosen_rules(rules, rule or ()))
            view = game.view(Seat.S)
        from rich.console import Console

        from espadas.coach.hints import hint_json
        from espadas.terminal.hint import hint_parts

        result = hint_json(view, Random(seed), AdviceWords(say, game.players))
        if as_json:
            typer.echo(json.dumps(result))
        else:
            Console().print(*hint_parts(result, say), sep="\n")


def _bidding(hand: str, bids: str, rules: Rules) -> Game:
    """South holds `hand`, and bids after those that were given."""
    earlier = [parse_bid(word) for word in re.findall(r"(?i)blind[\s_-]*nil|[^\s,;]+", bids)]
    if len(earlier) > 3:
        raise Malformed("too-many-bids", count=len(earlier))
    game = Game(rules)
    round = game.next_round(Seat.S.clockwise[3 - len(earlier)]).dealt({Seat.S: parse_hand(hand)})
    for bid in earlier:
        round = round.play(bid)
    return game.with_round(round)


def _next_to_move(game: Game) -> View:
    if not game.turn:
        raise Problem("dealer-unknown" if game.rounds and not game.round.over else "nobody-to-move")
    return game.view(game.turn)
