"""Higher total, then more games won, then fewer lost, then the lot."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple


class Contender(NamedTuple):
    key: int
    total: int
    won: int
    lost: int


PlainContender = tuple[int, int, int, int]  # the same, and much cheaper where there are thousands


@dataclass(frozen=True)
class Lot:
    """A contender's place in a lot. It holds only while exactly this group is tied."""

    place: int
    group: frozenset[int]


class Placing(NamedTuple):
    key: int
    rank: int
    lot: int | None = None  # the place drawn, where a lot decided


def tied_groups(contenders: Iterable[PlainContender]) -> list[list[int]]:
    """All contenders' keys, best first, grouped where only a lot can part them. Equals keep their order."""

    groups: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)
    for key, total, won, lost in contenders:
        groups[-total, -won, lost].append(key)
    return [groups[merit] for merit in sorted(groups)]


def rank(contenders: Iterable[PlainContender], lots: Mapping[int, Lot]) -> list[Placing]:
    placings: list[Placing] = []
    for group in tied_groups(contenders):
        first = len(placings) + 1
        if len(group) == 1:
            placings.append(Placing(group[0], first))
        elif all(key in lots for key in group) and {lots[key].group for key in group} == {frozenset(group)}:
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
        ranked += [Placing(each.key, first, each.lot) for each in equals]
    return ranked
