"""A matrix product that skips zeros, as two thirds of a network's inputs and activations are.

It is twice as quick as BLAS only if the sums stay in registers, which Numba can't be asked for
in Python. So the two innermost steps are written as vector instructions, for any CPU.
"""

from math import gcd
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from .compiled import entry
from .state import Floats

VECTOR, WORD = 8, 64
_FLOATS, _INT = ir.VectorType(ir.FloatType(), VECTOR), ir.IntType(WORD)


class _Code:
    """Emits the instructions of an intrinsic, whose arguments come as one tuple."""

    def __init__(self, context: Any, builder: Any, signature: Any, packed: Any) -> None:
        self.emit, values = builder, cgutils.unpack_tuple(builder, packed[0])
        self.arguments = [
            context.make_array(kind)(context, builder, value)
            if isinstance(kind, numba.types.Array)
            else value
            for kind, value in zip(signature.args[0], values, strict=True)
        ]

    def cell(self, matrix: Any, row: Any, column: Any) -> Any:
        width = self.emit.extract_value(matrix.shape, 1)
        return self.emit.gep(matrix.data, [self.emit.add(self.emit.mul(row, width), column)])

    def vectors(self, kind: Any, matrix: Any, row: Any, column: Any, count: int) -> list[Any]:
        first = self.emit.bitcast(self.cell(matrix, row, column), kind.as_pointer())
        return [self.emit.gep(first, [_INT(n)]) for n in range(count)]

    def load(self, pointer: Any) -> Any:
        return self.emit.load(pointer, align=4)

    def spread(self, kind: Any, number: Any) -> Any:
        first = self.emit.insert_element(kind(None), number, _INT(0))
        places = ir.VectorType(ir.IntType(32), kind.count)(None)
        return self.emit.shuffle_vector(first, first, places)


@intrinsic  # type: ignore[untyped-decorator]
def _nonzero(_typing: Any, arguments: Any) -> Any:
    """A bit for each number of a vector."""

    def generate(*parts: Any) -> Any:
        code = _Code(*parts)
        x, row, column = code.arguments
        [vector] = map(code.load, code.vectors(_FLOATS, x, row, column, 1))
        flags = code.emit.fcmp_unordered("!=", vector, _FLOATS(None))
        return code.emit.zext(code.emit.bitcast(flags, ir.IntType(VECTOR)), _INT)

    return numba.int64(arguments), generate


def _filler(width: int) -> Any:
    """Fills so many numbers of a row of `out`. `used` has a bit for each nonzero input."""
    size = gcd(width, 2 * VECTOR)  # a CPU with narrower registers uses two for each
    kind, count = ir.VectorType(ir.FloatType(), size), width // size

    def generate(*parts: Any) -> None:
        code = _Code(*parts)
        emit, (out, x, weights, start, used, floor, row, start_row, column) = (
            code.emit,
            code.arguments,
        )
        first = map(code.load, code.vectors(kind, start, start_row, column, count))
        sums = [cgutils.alloca_once_value(emit, vector) for vector in first]
        with cgutils.for_range(emit, used.nitems) as word:
            rest = cgutils.alloca_once_value(emit, emit.load(emit.gep(used.data, [word.index])))
            with cgutils.for_range(emit, emit.ctpop(emit.load(rest))):
                bits = emit.load(rest)
                emit.store(emit.and_(bits, emit.sub(bits, _INT(1))), rest)
                k = emit.add(emit.mul(word.index, _INT(WORD)), emit.cttz(bits, cgutils.true_bit))
                number = code.spread(kind, code.load(code.cell(x, row, k)))
                for total, weight in zip(
                    sums, code.vectors(kind, weights, k, column, count), strict=True
                ):
                    term = emit.fmul(number, code.load(weight), flags=["contract"])
                    emit.store(emit.fadd(emit.load(total), term, flags=["contract"]), total)
        least = code.spread(kind, floor)
        for total, place in zip(
            map(emit.load, sums), code.vectors(kind, out, row, column, count), strict=True
        ):
            emit.store(
                emit.select(emit.fcmp_ordered(">", total, least), total, least), place, align=4
            )

    @intrinsic  # type: ignore[untyped-decorator]
    def fill(_typing: Any, arguments: Any) -> Any:
        return numba.void(arguments), generate

    return fill


_fill_96, _fill_64, _fill_48, _fill_24, _fill_8 = map(_filler, (96, 64, 48, 24, 8))


@entry
def sparse_layer(x: Floats, weights: Floats, start: Floats, floor: np.float32) -> Floats:
    """`layers.layer`, for C-ordered arrays and a whole number of vectors of outputs."""
    (inputs, width), share = weights.shape, len(x) // max(len(start), 1)
    if inputs > x.shape[1] or width != start.shape[1] or len(x) != share * len(start):
        raise ValueError("the layer's shapes don't fit")
    out = np.empty((len(x), width), np.float32)
    used = np.empty((inputs + WORD - 1) // WORD, np.int64)
    for row in range(len(x)):
        for word in range(len(used)):
            bits, k, end = 0, WORD * word, min(WORD * word + WORD, inputs)
            while k + VECTOR <= end:
                bits |= _nonzero((x, row, k)) << k % WORD
                k += VECTOR
            used[word] = bits | ((1 << (end - k)) - 1) << k % WORD  # the last few, zero or not
        column = 0
        while column < width:
            left = width - column
            job = out, x, weights, start, used, floor, row, row // share, column
            if left % 96 == 0:
                _fill_96(job)
                column += 96
            elif left >= 64:
                _fill_64(job)
                column += 64
            elif left >= 48:
                _fill_48(job)
                column += 48
            elif left >= 24:
                _fill_24(job)
                column += 24
            else:
                _fill_8(job)
                column += 8
    return out
