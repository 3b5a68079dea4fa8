"""Patterns, grammars and their costs."""
