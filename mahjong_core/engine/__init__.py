"""A rule book compiled to integers: facts, conditions, matches, and what counts."""
