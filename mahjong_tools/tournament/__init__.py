"""A whole tournament in one file."""
