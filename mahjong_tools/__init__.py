"""The command line and the tools behind it.

Only the names of `mahjong_tools.audit`, such as `read_log`, and `game.deal_form` are public.
"""
