"""A table as plain data, and what follows from it."""
