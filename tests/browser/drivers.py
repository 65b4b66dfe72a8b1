"""Debian's Firefox and WebKit, which Playwright can't drive, through their standard protocols."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress

import httpx2
from websockets.sync.client import connect

from tests.running import need

PATIENCE = 60


def until(probe, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def started(program, *arguments, folder, **environment):
    """With `folder` for a home. Yields a function that returns what it has printed."""
    path = need(shutil.which(program), f"{program} is not on the PATH")
    environment = {"PATH": os.environ["PATH"], "HOME": folder, "LANG": "C.UTF-8", **environment}
    with (log := folder / f"{program}.log").open("w") as output:
        process = subprocess.Popen(
            [path, *arguments],
            stdout=output,
            stderr=output,
            env=environment,
            start_new_session=True,
        )
    try:
        yield lambda: log.read_text(errors="replace")
    finally:
        process.terminate()  # so that Xvfb gives back its display
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _click(x, y):
    press = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *press]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    """WebDriver BiDi, which it speaks by itself."""

    @classmethod
    @contextmanager
    def opened(cls, folder):
        options = "--headless", "--profile", folder, "--remote-debugging-port", "0"
        # So that it doesn't call home.
        (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
        with started("firefox-esr", *options, folder=folder) as said:
            address = until(lambda: re.search(r"(ws://\S+)\n", said()), "Firefox")[1]
            with connect(f"{address}/session", max_size=None, proxy=None) as link:
                yield cls(link)

    def __init__(self, link):
        self._link = link
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._link.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value_of(self, script):
        script, target = f"JSON.stringify(({script}) ?? null)", {"context": self._tab}
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click(x, y))

    def picture(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit:
    """WebDriver, to WebKitGTK's own small browser on a virtual screen."""

    @classmethod
    @contextmanager
    def opened(cls, folder):
        screen = "-displayfd", "1", "-screen", "0", "1280x900x24"
        with started("Xvfb", *screen, folder=folder) as said:
            display = until(lambda: re.search(r"(?m)^(\d+)\n", said()), "Xvfb")[1]
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            # Imitating a graphics card takes twice as long.
            painting = {"DISPLAY": f":{display}", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
            with (
                started("WebKitWebDriver", f"--port={port}", folder=folder, **painting),
                httpx2.Client(
                    base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
                ) as client,
            ):
                yield cls(client)

    def __init__(self, client):
        def ready():
            with suppress(httpx2.ConnectError):
                return client.get("/status").is_success

        until(ready, "WebKitWebDriver")
        self._client, self._session = client, "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, path, method="POST", **body):
        answer = self._client.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go(self, url):
        self._ask("/url", url=url)

    def value_of(self, script):
        return self._ask("/execute/sync", script=f"return ({script})", args=[])

    def click(self, x, y):
        self._ask("/actions", actions=_click(x, y))

    def picture(self):
        return b64decode(self._ask("/screenshot", "GET"))
