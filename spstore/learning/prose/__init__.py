"""The steps from natural text to an open grammar: repeats, word breaks, chunks, and classes in succession."""
