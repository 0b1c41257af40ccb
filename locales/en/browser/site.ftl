# What the scripts in static/site say.
