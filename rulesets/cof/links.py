"""Which fan among related sets may count together: non-separation, non-identical, account-once."""

from __future__ import annotations

from collections.abc import Sequence

# A link's index, its fan, and the mask of its sets.
Link = tuple[int, str, int]


def account_once(links: Sequence[tuple[str, int]]) -> list[list[int]]:
    """Every choice of links to which no other can be added: a player may not waive a fan."""
    return _choices([(index, fan, sets) for index, (fan, sets) in enumerate(links)], [], [])


def _choices(fresh: list[Link], passed: list[Link], clusters: list[int]) -> list[list[int]]:
    """`clusters` are the sets joined so far. `passed` links could still join, and were tried."""
    if not fresh:
        return [] if passed else [[]]
    choices = []
    for turn, (index, fan, sets) in enumerate(fresh):
        joined = sets | sum([cluster for cluster in clusters if cluster & sets])
        apart = [cluster for cluster in clusters if not cluster & sets]
        later = _may_join(fresh[turn + 1 :], fan, sets, joined)
        earlier = _may_join(passed + fresh[:turn], fan, sets, joined)
        choices += [[index, *rest] for rest in _choices(later, earlier, [*apart, joined])]
    return choices


def _may_join(links: list[Link], fan: str, sets: int, joined: int) -> list[Link]:
    """After a link: none may use two of the sets now joined, nor one of its sets for its fan."""
    return [
        link
        for link in links
        if (link[2] & joined).bit_count() < 2 and not (link[1] == fan and link[2] & sets)
    ]
