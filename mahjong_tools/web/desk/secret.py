"""The referee's secret."""

from __future__ import annotations

import re
import secrets
from hashlib import sha256

from mahjong_core.errors import MahjongError

_SHORTEST, _LONGEST = 12, 200
# Typed on a phone: no capitals, and none of the look-alikes i, l, 1, o and 0.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class Secret:
    """Made at random unless `text` is given. Printing one does not show it."""

    def __init__(self, text: str | None = None) -> None:
        if text is None:
            groups = ("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(4))
            text = "-".join(groups)
        if not re.fullmatch(f"[!-~]{{{_SHORTEST},{_LONGEST}}}", text):
            raise MahjongError(
                f"a secret is {_SHORTEST} to {_LONGEST} ASCII letters, digits or signs, no spaces"
            )
        self.text = text

    def matches(self, offered: str) -> bool:
        """Digests are compared, so that the time taken tells nothing, not even the length."""
        ours, theirs = (sha256(text.encode()).digest() for text in (self.text, offered))
        return secrets.compare_digest(ours, theirs)
