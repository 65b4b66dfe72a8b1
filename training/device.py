"""Runs the kernel's functions on tensors: on a CUDA GPU if there is one, or else on one core."""

import warnings
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor

from espadas.kernel.bits import count, highest, lowest
from espadas.kernel.state import SEATS, STATE, Ints, States

GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if GPU else "cpu")
BFLOAT16 = GPU or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
_THREADS = 64
_OFFSETS = {name: place[1] for name, place in (STATE.fields or {}).items()}

own_rows: Callable[[int], Iterable[int]]
"""Of so many rows, those that fall to this thread."""
if GPU:
    from numba import cuda
    from numba.cuda.extending import overload

    warnings.filterwarnings("ignore", ".*Grid size")  # few rounds are due at some plies
    _on_gpu = partial(overload, target="cuda", strict=False)
    _on_gpu(count)(lambda bits: lambda bits: np.int64(cuda.popc(np.int64(bits))))
    _on_gpu(lowest)(lambda bits: lambda bits: np.int64(cuda.ffs(np.int64(bits))) - 1)
    _on_gpu(highest)(lambda bits: lambda bits: 63 - np.int64(cuda.clz(np.int64(bits))))
    own_rows = cuda.jit(lambda rows: range(cuda.grid(1), rows, cuda.gridsize(1)), device=True)
else:
    own_rows = numba.njit(lambda rows: range(rows))


def rowwise(function: Callable[..., None]) -> Callable[..., None]:
    """Compile a function of `states` and other arrays, which loops over `own_rows`."""
    compiled = cuda.jit(function) if GPU else numba.njit(function, error_model="numpy")

    def run(states: Tensor, *others: Tensor | int) -> None:
        if len(states):
            launch = compiled[-(-len(states) // _THREADS), _THREADS] if GPU else compiled
            launch(_array(states.view(-1)).view(STATE), *map(_array, others))

    return run


def _array(value: Tensor | int) -> Any:
    if isinstance(value, int):
        return value
    return cuda.as_cuda_array(value, sync=False) if GPU else value.numpy()


def to_device(states: States) -> Tensor:
    """Each record becomes a row of whole numbers."""
    return torch.tensor(states.view(np.int64).reshape(len(states), -1), device=DEVICE)


def from_device(states: Tensor) -> States:
    return states.cpu().numpy().reshape(-1).view(STATE)


def field(states: Tensor, name: str) -> Tensor:
    """One of the fields that hold a single byte."""
    return states.view(torch.int8)[..., _OFFSETS[name]].long()


def for_mover(table: Ints, states: Tensor) -> Tensor:
    """What one of the kernel's tables by viewpoint holds for each round's seat on turn."""
    viewpoints = field(states, "turn") + SEATS * (field(states, "seats") < SEATS)
    return torch.tensor(table, device=DEVICE)[viewpoints]


def zeros(*shape: int, dtype: torch.dtype = torch.float32) -> Tensor:
    return torch.zeros(shape, dtype=dtype, device=DEVICE)


def low_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=BFLOAT16)


def padded(x: Tensor, step: int) -> Tensor:
    """To a multiple of `step` rows: on a CPU, each new shape of bfloat16 product is compiled."""
    return torch.cat([x, x.new_zeros(-len(x) % step, *x.shape[1:])]) if BFLOAT16 and not GPU else x
