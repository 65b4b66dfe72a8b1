"""Seconds to the first page, and idle memory: `uv run benchmarks/startup.py`."""

import os
import subprocess
import time
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import psutil


def start(data: str) -> tuple[float, float]:
    environment = os.environ | {"BROWSER": "true", "XDG_DATA_HOME": data, "LANGUAGE": "en"}
    started = time.perf_counter()
    with subprocess.Popen(
        ["uv", "run", "-q", "espadas"], stdout=subprocess.PIPE, env=environment
    ) as uv:
        urlopen(uv.stdout.readline().split()[4].decode()).read()
        seconds = time.perf_counter() - started
        [server] = psutil.Process(uv.pid).children()
        megabytes = server.memory_info().rss / 1e6
        server.terminate()
    return seconds, megabytes


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        first, *later = (start(folder) for _ in range(6))
    print(f"With no database yet: {first[0]:.2f} s, {first[1]:.0f} MB")
    print(f"After that, median: {median(s for s, _ in later):.2f} s, {later[-1][1]:.0f} MB")
