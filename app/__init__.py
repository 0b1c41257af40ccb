"""The table server. It knows no game by name."""
