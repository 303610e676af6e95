"""Which fan among related sets may count together: non-separation, non-identical, account-once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

Link = tuple[str, int]


def account_once(links: Sequence[Link]) -> list[list[int]]:
    """Every choice of links to which no other can be added: a player may not waive a fan."""
    choices = list(_choices(links, 0, [], []))
    return [
        chosen
        for chosen, clusters in choices
        if not any(_may_join(link, links, chosen, clusters) for link in links)
    ]


def _choices(
    links: Sequence[Link], start: int, chosen: list[int], clusters: list[int]
) -> Iterator[tuple[list[int], list[int]]]:
    """`clusters` are the sets that the chosen links have already joined, as masks."""
    for index in range(start, len(links)):
        if _may_join(links[index], links, chosen, clusters):
            sets = links[index][1]
            joined = sets | sum(cluster for cluster in clusters if cluster & sets)
            apart = [cluster for cluster in clusters if not cluster & sets]
            yield from _choices(links, index + 1, [*chosen, index], [*apart, joined])
    yield chosen, clusters


def _may_join(link: Link, links: Sequence[Link], chosen: list[int], clusters: list[int]) -> bool:
    fan, sets = link
    if any((cluster & sets).bit_count() > 1 for cluster in clusters):
        return False
    return not any(links[index][0] == fan and links[index][1] & sets for index in chosen)
