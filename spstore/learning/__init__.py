"""The learner: any step may propose a grammar, and only T = G + E accepts it."""
