"""The command line: arguments in, one call out. Each command imports only what it needs."""

import sys
from io import TextIOWrapper


def main() -> None:
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, TextIOWrapper):  # a pipe or an old terminal may lack ♠
            stream.reconfigure(errors="replace")
    try:
        from .commands import app
    except KeyboardInterrupt:  # after this, Typer handles it
        sys.exit(130)
    app(prog_name="espadas")
