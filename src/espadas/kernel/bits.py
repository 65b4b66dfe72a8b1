"""Sets of cards as bits. Each suit has a 16-bit lane, trumps lowest; higher cards, higher bits."""

from typing import Any

from numba import int64
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload

from .jit import jit

LANE = 0xFFFF


@intrinsic  # type: ignore[untyped-decorator]
def _population(_typing: Any, _bits: Any) -> Any:
    return int64(int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


# Each is one instruction, which a GPU spells differently: see `training/device.py`.
def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """-1 for no bits."""
    return bits.bit_length() - 1


_ON_CPU = {"target": "cpu", "strict": False, "jit_options": {"forceinline": True}}
overload(count, **_ON_CPU)(lambda bits: lambda bits: _population(bits))
overload(lowest, **_ON_CPU)(lambda bits: lambda bits: int(trailing_zeros(bits)))
overload(highest, **_ON_CPU)(lambda bits: lambda bits: 63 - int(leading_zeros(bits)))


@jit
def lane(cards: int, suit: int) -> int:
    """One suit of `cards`, moved down to the lowest lane."""
    return (cards >> (16 * suit)) & LANE


@jit
def above(bits: int, bit: int) -> int:
    return bits & (-2 << bit)


@jit
def below(bits: int, bit: int) -> int:
    return bits & ((1 << bit) - 1)
