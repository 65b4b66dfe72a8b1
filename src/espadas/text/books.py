"""English as many of its speakers play: "books" for tricks, and "cut" for ruff."""

import re

from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

_WORDS = {"trick": "book", "ruff": "cut", "ruffs": "cuts", "ruffed": "cut", "ruffing": "cutting"}
# What stands in quotation marks is a name or a file's heading, and stays.
_WORD = re.compile(r'“[^”]*”|"[^"]*"|(trick|ruff(?:s|ed|ing)?)(?=s?\b)', re.IGNORECASE)


class _Rewording(Visitor):
    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = _WORD.sub(_reworded, node.value)


def _reworded(found: re.Match[str]) -> str:
    if not (word := found[1]):
        return found[0]
    return _WORDS[word.lower()].capitalize() if word[0].isupper() else _WORDS[word]


def in_books(source: str) -> str:
    """Only the catalogue's own words change: not its keys, and not what people have typed."""
    _Rewording().visit(resource := FluentParser(with_spans=False).parse(source))
    return FluentSerializer().serialize(resource)
