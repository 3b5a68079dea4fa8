"""What changes a store: absorb, sift, publish, forget and load."""
