"""A port to listen on, and the address at which other devices find it."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil

from espadas.rules import Problem
from espadas.rules.problems import quote

USUAL_PORT = 8413
_EVERYWHERE = {"0.0.0.0": "203.0.113.1", "::": "2001:db8::1"}
"""With an address from those kept for examples, to which only a default route leads."""
_TAKEN = errno.EADDRINUSE, errno.EACCES
"""Windows gives the second for a port that Hyper-V has reserved."""


def listen(address: str, port: int | None) -> socket.socket:
    """With no port given, the usual one or the next that is free."""
    for candidate in (*range(USUAL_PORT, USUAL_PORT + 20), 0) if port is None else (port,):
        try:
            listener = socket.create_server((address, candidate), family=_family(address))
        except OSError as error:
            if error.errno not in (_TAKEN if port is None else (errno.EADDRINUSE,)):
                reason = str(error.strerror).partition(" (")[0]
                raise Problem(
                    "cannot-listen", host=quote(address), port=str(candidate), reason=reason
                ) from None
        else:
            # Connections inherit this. Without it, a small message can wait 40 ms for company.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Problem("port-busy", port=str(port))


def url_of(address: str, listener: socket.socket) -> str:
    name = own_address(address) if address in _EVERYWHERE else address
    return f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"


def own_address(everywhere: str = "0.0.0.0") -> str:
    """On the default route or, on a network that leads nowhere, on any adapter that is up."""
    family = _family(everywhere)
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as unused:
        unused.connect((_EVERYWHERE[everywhere], 9))  # picks the route, and sends nothing
        return str(unused.getsockname()[0])
    up = psutil.net_if_stats()
    cards = (found for card, found in psutil.net_if_addrs().items() if card in up and up[card].isup)
    own = [ip_address(at.address) for found in cards for at in found if at.family == family]
    return str(min(own, key=lambda ip: (ip.is_loopback, ip.is_link_local), default=everywhere))


def _family(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in address else socket.AF_INET
