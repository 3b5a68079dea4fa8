"""The learner at work on a database: absorb, sift, publish."""
