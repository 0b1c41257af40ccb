"""What people may do to a table. Each is pure: from a table to a proposed step."""
