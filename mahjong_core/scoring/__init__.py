"""Rulesets by name, and the result of scoring a hand."""
