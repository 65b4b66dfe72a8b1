"""The zipped XML that a workbook is made of, read within limits that no file can stretch."""

import posixpath
from collections.abc import Iterator
from io import BytesIO
from typing import NoReturn
from xml.parsers.expat import ParserCreate
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from espadas.rules import Malformed

from .files import MEGABYTES, SIZE_LIMIT

MOST_TAGS, MOST_LINKS, MOST_NAMES, DEEPEST = 300_000, 128, 1000, 100
_CHUNK = 2**16

Element = tuple[str, dict[str, str], str]
"""Its name, its attributes and its text."""


class _Sipped(BytesIO):
    """`ZipFile` reads and parses the whole list of parts at once, however long it is."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > 2 * _CHUNK:
            _too_intricate()
        return super().read(size)


class Package:
    """The zip file. All that is read from it counts against one allowance."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(_Sipped(data))
        self._bytes = self._tags = 0

    def linked(self, part: str) -> dict[str, set[str]]:
        """The parts that this one refers to, by their kind."""
        folder, name = posixpath.split(part)
        found: dict[str, set[str]] = {}
        links = self.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
        for before, (tag, link, _) in enumerate(links):
            if before > MOST_LINKS:
                _too_intricate()
            if tag == "Relationship":
                target = posixpath.normpath(posixpath.join("/", folder, link["Target"]))
                found.setdefault(link["Type"].rpartition("/")[2], set()).add(target.lstrip("/"))
        return found

    def elements(self, part: str) -> Iterator[Element]:
        """Each as it ends, so after those inside it."""
        opened: list[dict[str, str]] = []
        names: dict[str, str] = {}
        text: list[str] = []
        ended: list[Element] = []

        def start(_: str, attributes: dict[str, str]) -> None:
            opened.append(attributes)
            text.clear()

        def end(name: str) -> None:
            ended.append((name.rpartition(":")[2], opened.pop(), "".join(text)))
            text.clear()

        # With namespaces left unresolved and no DTD, nothing in XML grows as it is parsed.
        parser = ParserCreate(intern=names)
        parser.StartDoctypeDeclHandler = _too_intricate
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.buffer_text = text.append, True
        fed = 0
        for chunk in self._chunks(part):
            parser.Parse(chunk)
            self._tags, fed = self._tags + chunk.count(b"<"), fed + len(chunk)
            in_one_tag = fed - parser.CurrentByteIndex
            if self._tags > MOST_TAGS or in_one_tag > 4 * _CHUNK:
                _too_intricate()
            if len(names) > MOST_NAMES or len(opened) > DEEPEST:
                _too_intricate()
            yield from ended
            ended.clear()
        parser.Parse(b"", True)
        yield from ended

    def _chunks(self, part: str) -> Iterator[bytes]:
        entry = self._zip.getinfo(part)
        # `ZipFile` stops at the stated size, but only under these methods does it stop in time.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Malformed("not-a-workbook")
        self._bytes += max(entry.file_size, entry.compress_size)
        if self._bytes > SIZE_LIMIT:
            raise Malformed("workbook-too-big", limit=MEGABYTES)
        with self._zip.open(entry) as file:
            while chunk := file.read(_CHUNK):
                yield chunk


def _too_intricate(*_: object) -> NoReturn:
    raise Malformed("workbook-too-intricate")
