# What the templates say.
