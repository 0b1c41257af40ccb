"""One file a resource. Each route states its own guard."""
