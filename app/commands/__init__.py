"""One module for each `glovebox` command: `configure` adds its flags, `run` does it."""
