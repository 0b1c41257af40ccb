"""Tournaments. Only `running` and `reading` touch the database; the rest is pure."""
