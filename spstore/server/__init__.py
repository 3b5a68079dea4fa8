"""`serve`: the learner's schedule, and what it answers."""
