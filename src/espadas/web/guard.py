"""Checks on every request, and headers on every response."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from espadas.records.files import SIZE_LIMIT
from espadas.rules import Problem
from espadas.rules.problems import quote

from .visitors import refusal

LARGEST_MESSAGE = 8 * 1024
LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_NEARBY = re.compile(r"[\d.]+|\[[\da-f:.]+\]|[\w-]+(\.local)?")
"""Addresses, and names that no other site can own and point at this server."""


@dataclass
class Guard:
    app: ASGIApp
    local: bool
    names: Collection[str]
    policy: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {
                        "content-security-policy": self.policy,
                        "x-content-type-options": "nosniff",
                        "referrer-policy": "same-origin",
                        # Revalidating means that an upgrade never mixes old and new scripts.
                        "cache-control": "no-cache",
                    }
                )
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        app, connection = self.app, HTTPConnection(scope)
        try:
            self._check(connection)
            if scope["type"] == "http":
                receive = await _whole_body(Request(scope, receive))
        except Problem as problem:
            app = refusal(connection, problem) if scope["type"] == "http" else WebSocketClose()
        except ClientDisconnect:
            return
        await app(scope, receive, send_with_headers)

    def _check(self, connection: HTTPConnection) -> None:
        headers = connection.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        name = re.sub(r":\d+$", "", host.lower())
        # The local player needs no cookie, so a site that points its name at loopback must fail.
        if self.local and name not in LOOPBACK_NAMES:
            raise Problem("foreign-page")
        if name not in self.names and not _NEARBY.fullmatch(name):
            raise Problem("foreign-name", name=quote(name))
        if "\0" in connection.scope["path"]:  # PostgreSQL can't even look for it
            raise Problem("page-missing")
        if origin is not None and origin.partition("://")[2] != host:
            raise Problem("foreign-page")


async def _whole_body(request: Request) -> Receive:
    """Reads it within its limit, whether its length was given or not, for the app to read again."""
    limit = SIZE_LIMIT if request.scope["path"].startswith("/api/record/") else LARGEST_MESSAGE
    too_big, body = Problem("message-too-big", limit=limit // 1024), bytearray()
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_big
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_big
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive
