"""A game around the hands: payments, penalties, and who deals next."""
