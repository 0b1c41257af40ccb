"""Tells people by Web Push what has happened at tables that they are not looking at."""
