"""Every way to split a hand into groups, and the tiles that would complete it."""
