"""Symbols, patterns, grammars, their costs in bits, and their notation."""
