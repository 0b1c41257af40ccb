"""The coach at a table: hints, reviews, guided games, and one's record against the bots."""
