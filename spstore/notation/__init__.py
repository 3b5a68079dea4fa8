"""The formats of `load` and `export`."""
