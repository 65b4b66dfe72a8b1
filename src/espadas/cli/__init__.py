"""The command line: arguments in, one call out. Each command imports only what it needs."""

import sys
from io import TextIOWrapper

from .commands import app


def main() -> None:
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, TextIOWrapper):  # a pipe or an old terminal may lack ♠
            stream.reconfigure(errors="replace")
    app(prog_name="espadas")
