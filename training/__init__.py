"""Trains the networks by self-play. docs/training.md has the command and the method."""
