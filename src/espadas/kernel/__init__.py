"""Batches of rounds on bitboards, compiled by Numba. It knows nothing of the rest of Espadas."""
