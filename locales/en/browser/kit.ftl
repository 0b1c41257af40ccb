# What static/kit says.
