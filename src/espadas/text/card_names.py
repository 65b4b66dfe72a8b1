"""Cards named as people name them: "Bo led the 6 of clubs, and Ada won with the ace"."""

import re
from functools import cache

from espadas.rules import STANDARD, SUITS, Suit

from . import Catalogue


@cache
def _mentions(say: Catalogue) -> dict[str, tuple[str, str]]:
    """Whatever names a suit or one of its cards: that suit, and what to say if it is understood."""
    found = {say("suit-name", suit=suit): (suit, say("suit-name", suit=suit)) for suit in SUITS}
    for card in STANDARD.cards.cards:
        found[say("card-name", rank=card[0], suit=card[1])] = (
            card[1],
            say("rank-name", rank=card[0]),
        )
    return found


def without_repeating(led: Suit, sentences: list[str], say: Catalogue) -> list[str]:
    """The suit that was `led` goes without saying, until another is named."""
    mentions, last = _mentions(say), ""

    def shortened(found: re.Match[str]) -> str:
        nonlocal last
        suit, short = mentions[found[0]]
        is_understood, last = suit == last == led, suit
        return short if is_understood else found[0]

    pattern = re.compile("|".join(map(re.escape, mentions)))
    return [pattern.sub(shortened, sentence) for sentence in sentences]
