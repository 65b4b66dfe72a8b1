"""The command line: arguments in, one call out. Each command imports only what it needs."""

from .commands import app


def main() -> None:
    app(prog_name="espadas")
