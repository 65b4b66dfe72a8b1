"""The Python that the site runs: Pyodide, and two archives for it to unpack."""

import re
import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

from babel.core import get_global

import espadas
from espadas.text import LANGUAGES

from .downloads import PINS, pinned

Files = dict[str, bytes]

PACKAGE = Path(espadas.__file__).parent
_RUNTIME = (
    "pyodide.mjs",
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
)
_ENGINE_WHEELS = "numpy", "threadpoolctl"
_OURS_LEFT_OUT = r"(arena|cli|site|terminal|web|workers|storage/migrations)/|.*__pycache__"
_THEIRS_LEFT_OUT = (
    r".*/tests/|.*\.(pyi|pxd|h|a)$|.*/RECORD$"
    r"|numpy/(f2py|fft|testing|polynomial|random/_examples)/|babel/messages/|pytz/zoneinfo/"
)
_NEVER_RUN = "critic.", "imitator.", "rollout."
"""Networks that only the search uses."""


def python_files() -> Files:
    """The engine's archive is apart, since a scorepad and the lessons do without it."""
    with tarfile.open(fileobj=BytesIO(pinned("pyodide"))) as package:
        opened = ((name, package.extractfile(f"package/{name}")) for name in _RUNTIME)
        runtime = {name: file.read() for name, file in opened if file}
    core, engine = Files(), Files()
    for name in PINS.keys() - {"pyodide"}:
        (engine if name in _ENGINE_WHEELS else core).update(_wheel(name))
    for name, data in files_in(PACKAGE).items():
        if name.endswith(".npz"):
            engine[f"espadas/{name}"] = _lighter(data)
        elif not re.match(_OURS_LEFT_OUT, name):
            core[f"espadas/{name}"] = data
    runtime["NOTICES.txt"] = Path(__file__).with_name("NOTICES.txt").read_bytes()
    return runtime | {"core.zip": _zipped(core), "engine.zip": _zipped(engine)}


def files_in(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _wheel(name: str) -> Files:
    """Of Babel's thousand locales, only ours and their parents."""
    ours = {"root", *LANGUAGES, *(one["locale"].replace("-", "_") for one in LANGUAGES.values())}
    ours |= {parent for child, parent in get_global("parent_exceptions").items() if child in ours}
    return {
        path: data
        for path, data in _unzipped(pinned(name)).items()
        if not re.match(_THEIRS_LEFT_OUT, path)
        if not re.match(r"babel/locale-data/.*\.dat", path) or Path(path).stem in ours
    }


def _lighter(weights: bytes) -> bytes:
    """Bzip2 packs rounded weights a fifth smaller."""
    arrays = _unzipped(weights)
    run = {name: arrays[name] for name in arrays if not name.startswith(_NEVER_RUN)}
    return _zipped(run, ZIP_BZIP2)


def _zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files make the same version."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)
    return buffer.getvalue()
