"""What a store has learned, for people: an outline of a grammar, and a page with pictures."""
