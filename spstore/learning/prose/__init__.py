"""The steps from natural text to an open grammar: repeats, word breaks, chunks, slots and succession."""
