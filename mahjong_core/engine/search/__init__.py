"""Finds the hands that meet a condition, or shows that there are none."""
