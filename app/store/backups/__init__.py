"""Backups: copying a database out and in, and the file that holds the copy."""
