"""The general builder of multiple alignments, and their probabilities."""
