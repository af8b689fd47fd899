"""The compromises in a seating, drawn or made by hand. Says what is unmet, not whether it could have been met."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from scoresheets.rules.draw.field import Entry, Seating, clubs_to_part, turns_at_three


class Wish(StrEnum):
    """The most important first."""

    FIXED_TABLE = auto()
    TEAM_MATES = auto()
    CLUB_MATES = auto()
    REPEAT_MEETING = auto()
    THREE_SEATS_AGAIN = auto()
    LIST_KEEPER = auto()


@dataclass(frozen=True)
class Unmet:
    wish: Wish
    table: int  # where the players sit
    keys: tuple[int, ...]  # in seat order; for LIST_KEEPER the keepers on other seats than the first, if any


def unmet_wishes(
    seating: Seating, entries: Sequence[Entry], earlier: Sequence[Seating], *, by_standing: bool = False
) -> list[Unmet]:
    """By table, then by importance. Where the standing gives the seats, a list keeper may sit on any of them."""
    if by_standing:
        earlier = ()
    teams = {entry.key: sorted(entry.teams) for entry in entries}
    clubs = clubs_to_part(entries)
    fixed = {entry.key: entry.fixed_table for entry in entries if entry.fixed_table is not None}
    keepers = {entry.key for entry in entries if entry.keeps_list}
    met: defaultdict[int, list[int]] = defaultdict(list)
    for series in earlier:
        for table in series.values():
            for key in table:
                met[key] += table
    turns = turns_at_three(earlier)
    fewest = min((turns[key] for table in seating.values() if len(table) > 3 for key in table), default=len(earlier))

    unmet: list[Unmet] = []
    for number, table in sorted(seating.items()):
        again = tuple(key for key in table if len(table) == 3 and turns[key] > fewest)
        willing = tuple(key for key in table if key in keepers)
        kept = bool(willing) and (by_standing or table[0] in keepers)
        found: dict[Wish, Sequence[tuple[int, ...]]] = {
            Wish.FIXED_TABLE: [(key,) for key in table if fixed.get(key, number) != number],
            Wish.TEAM_MATES: _mates((team, key) for key in table for team in teams.get(key, ())),
            Wish.CLUB_MATES: _mates((clubs[key], key) for key in table if key in clubs),
            Wish.REPEAT_MEETING: [(one, other) for one, other in combinations(table, 2) if other in met[one]],
            Wish.THREE_SEATS_AGAIN: [again] if again else [],
            Wish.LIST_KEEPER: [willing] if keepers and table and not kept else [],
        }
        unmet += [Unmet(wish, number, keys) for wish, cases in found.items() for keys in cases]
    return unmet


def _mates(memberships: Iterable[tuple[int, int]]) -> list[tuple[int, ...]]:
    groups: dict[int, list[int]] = {}
    for group, key in memberships:
        groups.setdefault(group, []).append(key)
    # Two players may share both a team and a tandem, and are named once.
    return list(dict.fromkeys(tuple(keys) for keys in groups.values() if len(keys) > 1))
