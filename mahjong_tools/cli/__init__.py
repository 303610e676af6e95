"""The `mahjong-score` command."""

from mahjong_tools.cli.app import main

__all__ = ["main"]
