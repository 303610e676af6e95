"""Rule files: their schema, and how a stack of them becomes one rule book."""
