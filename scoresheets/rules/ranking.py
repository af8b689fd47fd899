"""Higher total, then more games won, then fewer lost, then the lot."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby


@dataclass(frozen=True)
class Contender:
    key: int
    total: int
    won: int
    lost: int


@dataclass(frozen=True)
class Lot:
    """A contender's place in a lot. It holds only while exactly this group is tied."""

    place: int
    group: frozenset[int]


@dataclass(frozen=True)
class Placing:
    key: int
    rank: int
    lot: int | None = None  # the place drawn, where a lot decided


def tied_groups(contenders: Iterable[Contender]) -> list[list[int]]:
    """All contenders' keys, best first, grouped where only a lot can part them. Equals keep their order."""

    def merit(contender: Contender) -> tuple[int, int, int]:
        return -contender.total, -contender.won, contender.lost

    return [[each.key for each in group] for _, group in groupby(sorted(contenders, key=merit), merit)]


def rank(contenders: Iterable[Contender], lots: Mapping[int, Lot]) -> list[Placing]:
    placings: list[Placing] = []
    for group in tied_groups(contenders):
        first, members = len(placings) + 1, frozenset(group)
        if len(group) > 1 and all(key in lots and lots[key].group == members for key in group):
            places = sorted(lots[key].place for key in group)
            drawn = sorted(group, key=lambda key: lots[key].place)
            placings += [Placing(key, first + places.index(lots[key].place), lots[key].place) for key in drawn]
        else:
            placings += [Placing(key, first) for key in group]
    return placings


def among(placings: Iterable[Placing], keys: Container[int]) -> list[Placing]:
    """The same order for a part of the field, ranked from 1 again."""
    ranked: list[Placing] = []
    for _, equals in groupby((each for each in placings if each.key in keys), lambda each: each.rank):
        first = len(ranked) + 1
        ranked += [replace(each, rank=first) for each in equals]
    return ranked
