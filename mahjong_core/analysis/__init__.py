"""Questions that take more than one score: comparisons, waits, proofs, the rule book."""
