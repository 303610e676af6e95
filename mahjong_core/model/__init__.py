"""The things of the game: tiles, seats, groups, hands, and what they add up to."""
