"""Best-match retrieval: an index proposes stored texts, and bits saved by alignment rank them."""
