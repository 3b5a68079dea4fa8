"""The reprocessing of Old that SP70 7.1 asks for: changes to a grammar, each kept only if it lowers T."""
