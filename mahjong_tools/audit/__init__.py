"""Audits game logs against the rules. See docs/audit.md.

`sources` finds the logs, and `readers` turn each format into the same `events`. `replay` plays
them at a table, `outcome` makes a deal a line of a game sheet, and `auditor` books that in the
ledger and compares the log's `figures` with ours.
"""

from mahjong_tools.audit.events import LogError
from mahjong_tools.audit.findings import AuditedDeal, Difference, Win
from mahjong_tools.audit.run import read_log

__all__ = ["AuditedDeal", "Difference", "LogError", "Win", "read_log"]
