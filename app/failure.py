class Failure(Exception):
    """Ends a command with one clear line and exit status 1."""
