"""The rules of one race, from qualifying to the flag."""
