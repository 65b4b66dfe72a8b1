"""Finds a port and runs the app on it."""

import errno
import socket
from collections.abc import Callable
from random import SystemRandom

import uvicorn

from espadas.bots.roster import Roster
from espadas.rules import Problem
from espadas.rules.problems import quote
from espadas.tables.database import open_database
from espadas.tables.host import Host
from espadas.tables.store import Store

from .app import create_app
from .guard import LARGEST_MESSAGE

USUAL_PORT = 8413


def serve(
    address: str,
    port: int | None,
    database: str | None,
    *,
    local: bool,
    announce: Callable[[str], None],
) -> None:
    """Runs until interrupted. `announce` gets the page's URL once it can be asked for."""
    with _listen(address, port) as listener:
        host = Host(Store(open_database(database)), Roster(), SystemRandom())
        config = uvicorn.Config(
            create_app(host, local=local),
            log_level="warning",
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=2,
        )
        name = f"[{address}]" if ":" in address else address
        announce(f"http://{name}:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])


def _listen(address: str, port: int | None) -> socket.socket:
    """With no port given, the usual one or the next that is free."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for candidate in (*range(USUAL_PORT, USUAL_PORT + 20), 0) if port is None else (port,):
        try:
            listener = socket.create_server((address, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = str(error.strerror).partition(" (")[0]
                raise Problem(
                    "cannot-listen", host=quote(address), port=str(candidate), reason=reason
                ) from None
        else:
            # Connections inherit this. Without it, a small message can wait 40 ms for company.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Problem("port-busy", port=str(port))
