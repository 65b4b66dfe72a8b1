"""The steps between a network's matrix products, each in one pass over memory."""

from .jit import entry
from .state import Floats, Ints


@entry
def bias_relu(x: Floats, bias: Floats) -> Floats:
    for i in range(x.shape[0]):
        for j in range(x.shape[1]):
            value = x[i, j] + bias[j]
            x[i, j] = value if value > 0 else 0
    return x


@entry
def add_rows(x: Floats, source: Floats, rows: Ints) -> None:
    """`x += source[rows]`, without the copy."""
    for i in range(x.shape[0]):
        row = rows[i]
        for j in range(x.shape[1]):
            x[i, j] += source[row, j]
