"""What asks a store: match, parse, infer and show."""
