"""The networks, and a search that checks them on sampled deals. Importing it loads Numba."""

from .analysis import Analysis, Option, analyse

__all__ = ["Analysis", "Option", "analyse"]
