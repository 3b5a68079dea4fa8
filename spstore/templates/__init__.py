"""Templates and their slots."""
