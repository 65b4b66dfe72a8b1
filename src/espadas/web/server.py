"""Finds a port and runs the app on it."""

import errno
import gc
import socket
from collections.abc import Callable, Collection
from ipaddress import ip_address
from random import SystemRandom

import psutil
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
SHORT_COLLECTIONS = 200, 2, 3000
"""Small and frequent: with hundreds of tables, a full garbage collection stops them all."""


def serve(
    address: str,
    port: int | None,
    database: str | None,
    *,
    local: bool,
    names: Collection[str],
    announce: Callable[[str, bool], None],
) -> None:
    """Runs until interrupted. `announce` gets the page's URL, and whether others can reach it."""
    with _listen(address, port) as listener:
        host = Host(Store(open_database(database)), Roster(), SystemRandom())
        name = _reachable_name(address)
        url = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
        shared = not ip_address(listener.getsockname()[0]).is_loopback
        known = {name.lower() for name in (address, *names)}
        config = uvicorn.Config(
            create_app(host, local=local, address=url if shared else None, names=known),
            log_level="warning",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # it would take a quarter of the time and of the memory
            timeout_graceful_shutdown=2,
        )
        gc.set_threshold(*SHORT_COLLECTIONS)
        announce(url, shared)
        uvicorn.Server(config).run([listener])


def _reachable_name(address: str) -> str:
    """For "every address", this machine's own on its network. Home routers use 192.168."""
    if address not in ("0.0.0.0", "::"):
        return address
    family, up = socket.AF_INET6 if ":" in address else socket.AF_INET, psutil.net_if_stats()
    cards = (found for card, found in psutil.net_if_addrs().items() if card in up and up[card].isup)
    own = [ip_address(at.address) for found in cards for at in found if at.family == family]
    own.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, not str(ip).startswith("192.168.")))
    return str(own[0]) if own else address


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
