"""Files that grow and rotate. A log is a series of parts, and each is known by its bytes, not by its name."""
