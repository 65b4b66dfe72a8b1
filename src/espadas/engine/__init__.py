"""The networks, and a search that checks them on sampled deals. Importing it loads Numba."""

from .analysis import Analysis, Option, analyse
from .batch import Batch

__all__ = ["Analysis", "Batch", "Option", "analyse"]
