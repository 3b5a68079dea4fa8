"""The `spstore` command: a thin layer over `spstore.Store`."""
