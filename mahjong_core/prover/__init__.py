"""Does every hand with one pattern have another? Answered by sweeping all winning hands."""

from mahjong_core.prover.answers import (
    QUICK_STEPS,
    STEPS,
    Answer,
    as_case,
    example_of,
    implies,
    verify,
)

__all__ = ["QUICK_STEPS", "STEPS", "Answer", "as_case", "example_of", "implies", "verify"]
