"""Who gets which prize."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from scoresheets.rules.money.amounts import split, split_evenly
from scoresheets.rules.money.plans import Plan


@dataclass(frozen=True)
class Pot:
    key: int
    ranking: str
    each_series: bool = False  # then every series has its own part, and its own list
    plan: Plan = field(default_factory=Plan)
    sponsor_cents: int = 0


@dataclass(frozen=True)
class Contest:
    """Those who play for a list's prizes."""

    keys: Collection[int]
    order: Sequence[Sequence[int]] = ()  # best first, the tied together; empty before the first result
    members: Mapping[int, Mapping[int, int]] | None = None  # of each team: how many series each player counts

    def players(self, key: int) -> Mapping[int, int]:
        return {key: 1} if self.members is None else self.members[key]

    def only(self, keys: Collection[int]) -> "Contest":
        order = [kept for equals in self.order if (kept := [key for key in equals if key in keys])]
        return replace(self, keys=[key for key in self.keys if key in keys], order=order)


class Award(NamedTuple):
    rank: int
    key: int | None  # None: nobody has this place yet
    cents: int
    goods: str = ""
    shared: bool = False
    goods_by_lot: bool = False  # goods cannot be shared, so they wait for the lot


@dataclass(frozen=True)
class PrizeList:
    pot: Pot
    series: int | None
    cents: int
    contest: Contest
    passed_over: frozenset[int] = frozenset()  # they have a better prize in another list

    @cached_property
    def prizes(self) -> list[int]:
        heads = sum(map(len, self.contest.order)) or len(self.contest.keys)
        return self.pot.plan.prizes(self.cents, heads)

    @property
    def overdrawn(self) -> int:
        return max(sum(self.prizes) - self.cents, 0)

    @property
    def given_out(self) -> int:
        return sum(award.cents for award in self.awards if award.key is not None)

    @cached_property
    def awards(self) -> list[Award]:
        """Those who are tied share the prizes of their places, also where some of those places get nothing."""
        prizes, goods, awards = self.prizes, self.pot.plan.goods, list[Award]()
        places = max(len(prizes), len(goods))
        for group in self.contest.order:
            if (start := len(awards)) >= places:
                break
            equals = [key for key in group if key not in self.passed_over]
            theirs, tied = slice(start, start + len(equals)), len(equals) > 1
            items = ", ".join(filter(None, goods[theirs]))
            for key, cents in zip(equals, split_evenly(sum(prizes[theirs]), len(equals)), strict=True):
                awards.append(Award(start + 1, key, cents, items, tied, tied and bool(items)))
        for index in range(len(awards), places):
            awards.append(Award(index + 1, None, sum(prizes[index : index + 1]), "".join(goods[index : index + 1])))
        return [award for award in awards if award.cents or award.goods]

    def winnings(self) -> Iterator[tuple[int, int]]:
        """Players and their cents. A team's prize is split by the series that each played for it."""
        for award in self.awards:
            if award.key is None:
                continue
            if self.contest.members is None:
                yield award.key, award.cents
            else:
                players = self.contest.members[award.key]
                yield from zip(players, split(award.cents, list(players.values())), strict=True)


def one_prize_each(lists: Sequence[PrizeList]) -> list[PrizeList]:
    """Whoever would win in several lists keeps the best prize, and the next player moves up in the others.

    Team prizes are not one person's, and series prizes are paid before the rest is known, so both stay as they are.
    """
    lists = list(lists)
    while True:
        offers = defaultdict(list)
        for index, each in enumerate(lists):
            for award in each.awards if each.series is None and each.contest.members is None else ():
                if award.key is not None:
                    offers[award.key].append((-award.cents, not award.goods, index))
        declined = defaultdict(set)
        for key, own in offers.items():
            for *_worth, index in sorted(own)[1:]:
                declined[index].add(key)
        if not declined:
            return lists
        for index, keys in declined.items():
            lists[index] = replace(lists[index], passed_over=lists[index].passed_over | keys)
