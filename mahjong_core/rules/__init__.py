"""Rule files: read, checked and merged into the rule book in force."""
