"""The chart parser, alignments, their codes, and drawing them."""
