"""One live table: its log, connections, chat and scheduler."""
