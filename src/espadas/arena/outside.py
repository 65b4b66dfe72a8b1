"""Someone else's program as a bot. Whatever it does wrong ends in a `Problem`, and in its end."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Thread

from espadas.bots.protocol import LONGEST_LINE, request_json
from espadas.rules import Move, Problem, View
from espadas.rules.problems import printable, quote

from .processes import end_process, register_process

_QUOTED = 200


class OutsideBot:
    def __init__(self, command: str, timeout: float, register: Path) -> None:
        """While it runs, the folder `register` has its trace."""
        self._name, self._timeout = printable(command), timeout
        try:
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,  # so that its children can be ended with it
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise Problem("bot-wont-start", bot=self._name, reason=reason) from None
        self._trace = register_process(register, self._process.pid)
        self._talk, self._complaint = ThreadPoolExecutor(1), b""
        self._listener = Thread(target=self._listen_to_stderr, daemon=True)
        self._listener.start()

    def __call__(self, view: View, rng: Random) -> Move:
        request = json.dumps(request_json(view, rng.getrandbits(31)))
        try:
            return self._move(
                view, self._talk.submit(self._exchange, request).result(self._timeout)
            )
        except TimeoutError:
            problem = Problem("bot-hung", seconds=f"{self._timeout:g}")
        except Problem as fault:
            problem = fault
        self.close()
        said = self._complaint.decode(errors="replace").strip().rpartition("\n")[2]
        problem.details |= {"bot": self._name, "request": request, "stderr": printable(said) or "–"}
        raise problem

    def close(self) -> None:
        if self._process.returncode is None:
            end_process(self._trace)
            self._process.kill()
            self._process.wait()
            self._listener.join(1)
            self._talk.shutdown(wait=False)

    def _exchange(self, request: str) -> bytes:
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError):  # it has gone, but may have had something to say first
            os.write(self._process.stdin.fileno(), request.encode() + b"\n")
        return self._process.stdout.readline(LONGEST_LINE)

    def _listen_to_stderr(self) -> None:
        assert self._process.stderr
        while chunk := os.read(self._process.stderr.fileno(), LONGEST_LINE):
            self._complaint = (self._complaint + chunk)[-_QUOTED:]

    def _move(self, view: View, line: bytes) -> Move:
        if not line:
            raise Problem("bot-crashed")
        if len(line) == LONGEST_LINE:
            raise Problem("bot-flooded", limit=LONGEST_LINE // 1024)
        try:
            move = json.loads(line)["move"]
        except (ValueError, TypeError, KeyError, RecursionError):
            text = printable(line.decode(errors="replace").strip()[:_QUOTED])
            raise Problem("bot-rubbish", text=text) from None
        if type(move) not in (int, str) or move not in view.legal:
            raise Problem("bot-illegal", text=quote(move))
        return view.legal[view.legal.index(move)]
