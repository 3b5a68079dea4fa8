"""The HTTP interface: a thin layer over `Store`."""
