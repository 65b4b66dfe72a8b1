"""Espadas: play and learn Spades. Start from `espadas.rules`, `espadas.records`, `espadas.bots`."""
