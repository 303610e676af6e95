"""From a program and a hand to the readings of the hand. Start at `scorer`."""
