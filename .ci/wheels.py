"""Checks that what `uv run espadas` installs has wheels for every platform and Python we allow.

Reads uv's lock on stdin, as `uv export --format pylock.toml` prints it.
"""

import sys
import tomllib
from itertools import product

from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename


def linux(machine: str, newest: int = 28) -> list[str]:
    return [
        f"manylinux{glibc}_{machine}"
        for glibc in (2014, *(f"_2_{n}" for n in range(5, newest + 1)))
    ]


PLATFORMS = {
    ("linux", "x86_64"): linux("x86_64"),
    ("linux", "aarch64"): linux("aarch64"),
    ("darwin", "arm64"): [*mac_platforms((13, 0), "arm64")],
    ("darwin", "x86_64"): [*mac_platforms((13, 0), "x86_64")],
    ("win32", "AMD64"): ["win_amd64"],
    ("win32", "ARM64"): ["win_arm64"],
}
WITHOUT_NUMBA = {("darwin", "x86_64"): (14, 15), ("win32", "ARM64"): (11, 15)}
"""There the command asks for another Python. The README lists them."""


def faults(packages: list[dict], system: str, machine: str, minor: int) -> list[str]:
    environment = {
        "sys_platform": system,
        "platform_system": {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}[system],
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    platforms, abi = PLATFORMS[system, machine], f"cp3{minor}"
    if (system, minor) == ("linux", 15):  # orjson has none for an older glibc
        platforms = linux(machine, 39)
    usable = {
        *cpython_tags((3, minor), [abi], platforms),
        *compatible_tags((3, minor), abi, platforms),
    }
    needed = [p for p in packages if "marker" not in p or Marker(p["marker"]).evaluate(environment)]
    found = []
    for package in needed:
        files = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
        if not any(usable & parse_wheel_filename(file)[3] for file in files):
            found.append(f"no wheel of {package['name']} {package['version']}")
    names = {package["name"] for package in needed}
    if "pytest" in names:
        found.append("players get the test tools")
    if "numba" not in names and minor not in WITHOUT_NUMBA.get((system, machine), ()):
        found.append("Numba is left out")
    return [f"{system} {machine}, Python 3.{minor}: {fault}" for fault in found]


if __name__ == "__main__":
    locked = tomllib.load(sys.stdin.buffer)["packages"]
    each = (faults(locked, *where, minor) for where, minor in product(PLATFORMS, range(11, 16)))
    sys.exit("\n".join(fault for found in each for fault in found) or None)
