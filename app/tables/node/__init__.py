"""All the rooms of one process: the sweep, expiry, and presence between nodes."""
