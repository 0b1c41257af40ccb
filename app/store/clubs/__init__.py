"""What is kept of clubs. Each function takes a connection, so that several share a commit."""
