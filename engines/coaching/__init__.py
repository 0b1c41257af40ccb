"""Hints, reviews and guided games, for a game with a `coach` and a bot that can `evaluate`."""
