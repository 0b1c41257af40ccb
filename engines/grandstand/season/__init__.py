"""A season: where it comes from, which of its races are run, and its championship."""
