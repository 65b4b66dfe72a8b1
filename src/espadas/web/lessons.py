"""Routes for the lessons. One goes out whole, and the page steps through it."""

from typing import Any

from fastapi import APIRouter

from espadas.coach.lessons import FILES, LEARNER, Lesson
from espadas.rules import Seat
from espadas.tables.snapshot import snapshot
from espadas.tables.table import Person, Table

from .visitors import Say

router = APIRouter(prefix="/api")
_SEATS = {seat: Person(seat) for seat in Seat}


@router.get("/lessons")
def lessons() -> list[str]:
    return list(FILES)


@router.get("/lessons/{name}")
def lesson(name: str, say: Say) -> list[dict[str, Any]]:
    return [
        {
            "table": snapshot(Table(name, step.game, _SEATS, version), LEARNER, str),
            "note": step.note,
            "question": step.question,
            "move": step.move,
            "replies": step.replies,
            "accepted": step.accepted,
        }
        for version, step in enumerate(Lesson(name, say).steps())
    ]
