"""Clubs: the same people, game after game."""
