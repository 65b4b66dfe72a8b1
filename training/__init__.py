"""Trains the networks by self-play. docs/engine.md has the command and the method."""
