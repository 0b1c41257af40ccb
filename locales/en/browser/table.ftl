# What the scripts in static/table say.
