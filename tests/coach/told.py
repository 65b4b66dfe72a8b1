"""Reasons in words, and the kept positions that they are about."""

from espadas.rules import Seat
from espadas.text import catalogue
from espadas.text.advice import AdviceWords
from tests.coach.rounds import NAMES, kept_round


def said(reasons, language="en", reader=Seat.S):
    return AdviceWords(catalogue(language), NAMES).told(reasons, reader)


def view_at(seed, place):
    round = kept_round(seed).rewound(place)
    return round.view(round.turn)
