"""What stands between a request and its route: origin, limits, passwords and errors."""
