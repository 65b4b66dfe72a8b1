import json
import sys
import webbrowser
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from espadas import bots
from espadas.bots.protocol import answer_requests
from espadas.records import read_record, verifying
from espadas.records.results import results_json
from espadas.rules import Problem
from espadas.rules.problems import at, printable

from .arena import arena
from .hint import hint
from .options import Json, Lang, Language, complain, speaking
from .review import review

LOOPBACK = "127.0.0.1"

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode="markdown")


@app.callback(invoke_without_command=True)
def open_table(
    context: typer.Context,
    lang: Lang = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play and learn Spades. With no command, opens a table in your browser."""
    if show_version:
        typer.echo(f"espadas {version('espadas')}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        context.default_map = {command: {"lang": lang}}
    else:
        _serve(LOOPBACK, None, None, lang, local=True)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8413, or the next that is free.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(help="A SQLAlchemy URL. Default: SQLite in your data folder.")
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A domain name to answer to. Repeatable."),
    ] = None,
    lang: Lang = None,
) -> None:
    """Run the server alone. Each browser that visits is a player of its own.

    Example: `espadas serve --port 8000 --database sqlite:///games.db`
    """
    _serve(host, port, database, lang, local=False, names=allow_host or ())


def _serve(
    host: str,
    port: int | None,
    database: str | None,
    lang: Language | None,
    *,
    local: bool,
    names: Sequence[str] = (),
) -> None:
    from espadas.web import server

    def announce(url: str, shared: bool) -> None:
        typer.echo(say("serving", url=url))
        if shared and sys.stdout.isatty():
            import segno

            typer.echo(say("serving.scan"))
            segno.make_qr(url).terminal(compact=True, border=2)
        if local:
            # A browser that runs in the terminal doesn't return until it is closed.
            Thread(
                target=webbrowser.open, args=[url + (f"?lang={lang}" if lang else "")], daemon=True
            ).start()

    with speaking(lang) as say:
        server.serve(host, port, database, local=local, names=names, announce=announce)


@app.command()
def replay(
    records: Annotated[
        list[Path],
        typer.Argument(metavar="RECORD...", help="Game records, in JSON.", readable=False),
    ],
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Check game records, and show them trick by trick with the score.

    Example: `espadas replay game.json`
    """
    from rich.console import Console
    from rich.text import Text

    from espadas.terminal.replay import Replay

    console, refused = Console(), False
    with speaking(lang) as say:
        for path in records:
            try:
                game = read_record(path)
            except Problem as problem:
                complain(say, problem)
                refused = True
                continue
            if as_json:
                typer.echo(json.dumps({"file": str(path), **results_json(game)}))
                continue
            console.print(Text(printable(str(path)), "underline"))
            for part in Replay(game, say).parts():
                console.print(part)
    raise typer.Exit(int(refused))


@app.command()
def verify(
    record: Annotated[
        Path, typer.Argument(metavar="RECORD", help="A table's record.", readable=False)
    ],
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Check that a table's deals were fair, from the proofs in its record.

    Example: `espadas verify game.json`
    """
    with speaking(lang) as say:
        game = read_record(record)
        with at(file=printable(str(record))):
            proved = verifying.verify(game)
        if as_json:
            typer.echo(json.dumps({"verified": proved, "rounds": len(game.rounds)}))
            return
        for round in game.rounds[:proved]:
            assert round.proof
            typer.echo(f"{say('round-number', number=round.number)}: {round.proof.commitment}")
        typer.echo(say("verified", count=proved))
        if proved < len(game.rounds):
            typer.echo(say("verified.in-progress"))


@app.command()
def bot(
    level: Annotated[str, typer.Argument(help=f"One of: {', '.join(bots.LEVELS)}.")],
    lang: Lang = None,
) -> None:
    """Be one of our bots: read JSON requests on stdin, and answer each on stdout.

    Example: `espadas bot casual < requests.jsonl`
    """
    with speaking(lang) as say:
        for answer in answer_requests(bots.bot(level), sys.stdin.buffer, say.problem):
            typer.echo(answer)


app.command()(hint)
app.command()(review)
app.command()(arena)
