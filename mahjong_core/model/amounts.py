"""Numbers of fan, points and doubles, as people write them."""

from __future__ import annotations

Number = int | float


def tidy(value: float) -> Number:
    """2 for 2.0."""
    return int(value) if value == int(value) else value


def amount_of(value: float, unit: str) -> str:
    """As `2 doubles`, `1 double` or `0.5 limit`."""
    if value != 1:
        return f"{value:,} {unit}"
    singular = unit.removesuffix("ies") + "y" if unit.endswith("ies") else unit.removesuffix("s")
    return f"{value} {singular}"
