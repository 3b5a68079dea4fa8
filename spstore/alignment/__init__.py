"""Multiple alignments of New with Old: building, scoring and drawing them."""
