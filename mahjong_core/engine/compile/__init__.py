"""From a rule book to a program."""
