"""Alerts that wait to be sent, where they go, and who wants them."""
