import json
from pathlib import Path
from typing import Annotated

import typer

from espadas.coach.review import reader_of, turns
from espadas.records import read_record
from espadas.records.files import write_text
from espadas.rules import Problem, Round, Seat
from espadas.rules.problems import at, printable
from espadas.text.advice import AdviceWords

from .options import Json, Lang, Seed, Version, speaking, writing_to


def review(
    record: Annotated[
        Path, typer.Argument(metavar="RECORD", help="A game's record.", readable=False)
    ],
    seat: Annotated[
        Seat | None,
        typer.Option(
            metavar="N|E|S|W", case_sensitive=False, help="The seat to grade. Default: S."
        ),
    ] = None,
    number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Only this round.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one page to share.", readable=False)
    ] = None,
    seed: Seed = None,
    lang: Lang = None,
    as_json: Json = False,
    _version: Version = False,
) -> None:
    """Tell each round with a reason for every choice, and grade one seat.

    Example: `espadas review game.json --seat W --html review.html`
    """
    from rich.console import Console
    from rich.progress import Progress

    with speaking(lang) as say:
        game = read_record(record)
        with at(file=printable(str(record))):
            reader = reader_of(game, seat)
            if not (rounds := [round for round in game.rounds if number in (None, round.number)]):
                raise Problem("round-missing", number=number or 0)
        if html:
            _check_destination(html, record)
        from espadas.coach.telling import Judged, Teller

        teller = Teller(game, reader, AdviceWords(say, game.players), seed or 0)
        told: list[tuple[Round, list[Judged]]] = []
        errors = Console(stderr=True)
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
            task = progress.add_task(say("reviewing"), total=sum(len(r.moves) for r in rounds))
            for round in rounds:
                told.append((round, played := []))
                for turn in turns(round):
                    played.append((turn, teller.judge(turn)))
                    progress.advance(task)
        result = teller.review(told)
        if html:
            from espadas.web.review_page import review_page

            with writing_to(html):
                write_text(html, review_page(result, say))
        if as_json:
            typer.echo(json.dumps(result))
        elif html:
            typer.echo(say("review-written", file=printable(str(html))))
        else:
            from espadas.terminal.review import review_parts

            Console().print(*review_parts(result, say), sep="\n")


def _check_destination(html: Path, record: Path) -> None:
    """Before the review, which takes a while."""
    with writing_to(html):
        html.parent.resolve(strict=True)
        if html.exists() and html.samefile(record):
            raise Problem("would-overwrite-record")
