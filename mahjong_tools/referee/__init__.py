"""The referee at the table: rulings on claims, and the score of a game."""
