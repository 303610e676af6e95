"""Plays a deal's moves at a table, which refuses what cannot be and knows how a win came about.

`table` has what all games share; `riichi` and `official` add each game's wall and situations.
"""
