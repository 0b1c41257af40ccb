"""Tables' logs, and the group commit that adds to them."""
