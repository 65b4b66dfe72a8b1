"""Time and memory to read or refuse the costliest files known, on Linux.

`uv run --group dev -m benchmarks.files`
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from espadas.rules import Problem
from tests.records.bombs import BOMBS, read


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1000


def measure(name: str, data: bytes) -> tuple[float, float, str]:
    """Seconds on the processor, and the most memory taken meanwhile."""
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before, started = megabytes("VmRSS"), time.process_time()
    try:
        read(name, data)
        outcome = "read"
    except Problem as problem:
        outcome = problem.code
    return time.process_time() - started, megabytes("VmHWM") - before, outcome


if __name__ == "__main__":
    results = []
    # A process each, so that none finds memory that another has freed.
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for name, (make, _) in BOMBS.items():
            results.append(result := pool.submit(measure, name, data := make()).result())
            print(f"{name:34}{len(data) / 1000:6.0f} KB", "{:6.2f} s{:5.0f} MB  {}".format(*result))
    print(f"At most {max(r[0] for r in results):.2f} s and {max(r[1] for r in results):.0f} MB")
