"""Seating by lot, by plan and by standing."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from scoresheets.rules.draw import Entry, Wish, by_lot, by_plan, by_standing, unmet_wishes
from scoresheets.rules.draw.costs import Costs
from scoresheets.rules.seating import table_sizes

METHODS = {
    "lot": lambda entries, chance: [by_lot(entries, [], chance)],
    "plan": lambda entries, chance: by_plan(entries, [], 2, chance),
    "standing": lambda entries, chance: [by_standing(entries, [], chance)],
}
each_method = pytest.mark.parametrize("draw", METHODS.values(), ids=METHODS)


def field(players, team_size=None):
    return [Entry(key, teams=frozenset([key // team_size] if team_size else [])) for key in range(players)]


def marked(entries, keys, **marks):
    return [replace(entry, **marks) if entry.key in keys else entry for entry in entries]


def faults(plan, entries):
    return Counter(
        unmet.wish for index, series in enumerate(plan) for unmet in unmet_wishes(series, entries, plan[:index])
    )


def repeats(plan):
    pairs = [pair for series in plan for table in series.values() for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


def one_at_a_time(entries, count, chance):
    plan = []
    for _ in range(count):
        plan.append(by_lot(entries, plan, chance))
    return plan


def tables_moved(seating):
    """For a field of fours whose keys are their ranks."""
    return {key: number - 1 - key // 4 for number, table in seating.items() for key in table if key // 4 + 1 != number}


@each_method
@pytest.mark.parametrize("team_size", [2, 4])
def test_everyone_is_seated_once_and_team_mates_are_spread(draw, team_size):
    for players in range(3, 201):
        sizes = table_sizes(players)
        for series in draw(field(players, team_size), Random(players)):
            assert [(number, len(table)) for number, table in series.items()] == list(enumerate(sizes, 1))
            assert sorted(key for table in series.values() for key in table) == list(range(players))
            most = max(max(Counter(key // team_size for key in table).values()) for table in series.values())
            assert most == -(-min(team_size, players) // len(sizes)), players


@each_method
@pytest.mark.parametrize("players", [0, 1, 2])
def test_fewer_than_three_fill_no_table(draw, players):
    assert all(series == {} for series in draw(field(players), Random(1)))


@each_method
@pytest.mark.parametrize("players", [14, 16, 20])
def test_teams_and_tandems_at_once(draw, players):
    for seed in range(15):
        # Teams and tandems are cut across a hidden seating, so one without mates exists.
        chance = Random(seed)
        tables = len(table_sizes(players))
        teams = {key: {key // min(tables, 4)} for key in range(players)}
        while True:
            order = chance.sample(range(players), players)
            if all((one - other) % tables for one, other in zip(order[::2], order[1::2], strict=True)):
                break
        entries = [Entry(key, teams=frozenset({*teams[key], 100 + index // 2})) for index, key in enumerate(order)]
        assert not faults(draw(entries, chance), entries)[Wish.TEAM_MATES], seed


@each_method
def test_fixed_tables_come_before_teams(draw):
    entries = marked(marked(field(22, 4), {0, 1}, fixed_table=3), {9}, fixed_table=6)
    for series in draw(entries, Random(1)):
        assert {0, 1} <= set(series[3])
        assert 9 in series[6]
        assert faults([series], entries) == {Wish.TEAM_MATES: 1}


@each_method
def test_a_fixed_table_that_is_missing_or_over_full_is_reported(draw):
    entries = marked(marked(field(16), {3, 5, 7, 9, 11}, fixed_table=2), {0}, fixed_table=9)
    for series in draw(entries, Random(1)):
        assert set(series[2]) < {3, 5, 7, 9, 11}
        assert faults([series], entries) == {Wish.FIXED_TABLE: 2}


def test_a_plan_from_a_pattern_honours_fixed_tables():
    entries = marked(field(16), {6}, fixed_table=2)
    for seed in range(10):
        assert not faults(by_plan(entries, [], 5, Random(seed)), entries)


@pytest.mark.parametrize(
    ("players", "count", "team_size", "seeds"),
    [(16, 5, None, 40), (16, 4, 4, 10), (20, 5, None, 3), (20, 4, 4, 3), (24, 5, None, 3), (28, 5, 4, 3)],
)
def test_nobody_meets_twice_in_a_plan(players, count, team_size, seeds):
    entries = field(players, team_size)
    for seed in range(seeds):
        plan = by_plan(entries, [], count, Random(seed))
        assert (len(plan), repeats(plan), faults(plan, entries)) == (count, 0, {})


@pytest.mark.parametrize("team_size", [None, 4])
def test_48_players_drawn_series_by_series_never_meet_twice(team_size):
    entries = field(48, team_size)
    for seed in range(25):
        plan = one_at_a_time(entries, 4, Random(seed))
        assert (repeats(plan), faults(plan, entries)) == (0, {})


def test_a_plan_minds_earlier_series_with_players_who_have_gone():
    earlier = by_plan(field(40), [], 2, Random(1))
    assert repeats(earlier + by_plan(field(32), earlier, 3, Random(2))) == 0


def test_repeats_that_cannot_be_avoided_are_spread():
    plan = by_plan(field(12), [], 10, Random(1))
    met = Counter(pair for series in plan for table in series.values() for pair in combinations(sorted(table), 2))
    assert len(met) == 66
    assert max(met.values()) <= 4


def test_a_large_club_is_spread_evenly():
    entries = marked(marked(field(120), range(70), club=1), range(70, 100), club=2)
    for table in by_lot(entries, [], Random(1)).values():
        clubs = Counter(entries[key].club for key in table)
        assert clubs[1] in (2, 3)
        assert clubs[2] == 1


def test_clubs_come_before_repeats():
    entries = [Entry(key, club=key // 2) for key in range(8)]
    earlier = [{1: [0, 2, 4, 6], 2: [1, 3, 5, 7]}] * 5
    assert not faults([by_lot(entries, earlier, Random(1))], entries)


@pytest.mark.parametrize("draw", [one_at_a_time, lambda entries, count, chance: by_plan(entries, [], count, chance)])
def test_tables_of_three_go_round(draw):
    plan = draw(field(45), 5, Random(1))
    assert sorted(key for series in plan for table in series.values() if len(table) == 3 for key in table) == list(
        range(45)
    )


@pytest.mark.parametrize("keepers", [6, 10, 25])
def test_list_keepers_take_as_many_first_seats_as_they_can(keepers):
    for series in by_plan(marked(field(40), range(keepers), keeps_list=True), [], 3, Random(1)):
        assert sum(table[0] < keepers for table in series.values()) == min(keepers, 10)


def test_seats_vary():
    plan = one_at_a_time(field(4), 4, Random(1))
    assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*(series[1] for series in plan), strict=True))


def test_a_swap_changes_the_cost_by_what_was_promised():
    chance = Random(1)
    for _ in range(50):
        entries = [
            Entry(
                key,
                chance.choice([None, 1, 2]),
                frozenset(chance.sample(range(6), 2)),
                chance.choice([None, 1, 2]),
                chance.random() < 0.3,
            )
            for key in range(7)
        ]
        costs = Costs(entries, [{1: chance.sample(range(7), 3)}, {1: chance.sample(range(7), 4)}])
        tables = {1: [0, 1, 2, 3], 2: [4, 5, 6]}
        for change, i, j in costs.swaps(tables, 1, 2):
            ours, theirs = list(tables[1]), list(tables[2])
            ours[i], theirs[j] = theirs[j], ours[i]
            before = costs.table(1, tables[1]) + costs.table(2, tables[2])
            assert costs.table(1, ours) + costs.table(2, theirs) == before + change


SAME_DRAW = """
from random import Random
from zlib import crc32
from scoresheets.rules.draw import *

class Promised(Random):
    getrandbits = None  # everything but random() is built on it

entries = [Entry(k, k % 5, frozenset({k // 4, 64 + k // 2}), None, k % 3 == 0) for k in range(22)]
plan = by_plan(entries, [], 3, chance := Promised(7))
draws = plan, by_standing(entries, plan, chance), adjust(plan[0], entries[3:], plan[1:], frozen={2}, chance=chance)
print(crc32(repr(draws).encode()))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_draw_everywhere(hash_seed):
    run = subprocess.run(
        [sys.executable, "-c", SAME_DRAW],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    # The figure changes with the search, but must not change with Python.
    assert run.stdout.strip() == "988610863"


def test_standing_without_conflicts_is_the_plain_order():
    entries = marked(field(10), {1, 2}, keeps_list=True)[::-1]
    plain = {1: [9, 8, 7, 6], 2: [5, 4, 3], 3: [2, 1, 0]}
    assert by_standing(entries, [plain], Random(1)) == plain


@pytest.mark.parametrize("marks", [{"teams": frozenset({1})}, {"club": 1}])
def test_one_conflict_swaps_two_players_of_neighbouring_tables(marks):
    for first in range(0, 20, 4):
        for mates in combinations(range(first, first + 4), 2):
            entries = marked(field(20), mates, **marks)
            seating = by_standing(entries, [], Random(1))
            assert sorted(tables_moved(seating).values()) == [-1, 1]
            assert not faults([seating], entries)
            assert all(table == sorted(table) for table in seating.values())


def test_the_closest_ranks_are_swapped():
    seating = by_standing(marked(field(12), {0, 3}, teams=frozenset({1})), [], Random(1))
    assert seating == {1: [0, 1, 2, 4], 2: [3, 5, 6, 7], 3: [8, 9, 10, 11]}


def test_nobody_moves_more_than_one_table_for_a_club():
    for seed in range(20):
        chance = Random(seed)
        entries = [Entry(key, club=chance.choice([1, 1, 2, 3, 4])) for key in range(60)]
        assert set(tables_moved(by_standing(entries, [], chance)).values()) <= {-1, 1}


def test_nobody_is_handed_down_the_tables_when_teams_stand_together():
    entries = [replace(entry, club=entry.key // 12) for entry in field(200, 4)]
    seating = by_standing(marked(entries, range(3), fixed_table=1), [], Random(1))
    assert max(map(abs, tables_moved(seating).values())) <= 4


def test_a_club_with_most_of_the_field_moves_nobody():
    assert not tables_moved(by_standing(marked(field(24), range(13), club=1), [], Random(1)))


def test_the_others_close_up_around_a_fixed_table():
    seating = by_standing(marked(field(12), {11}, fixed_table=1), [], Random(1))
    assert seating == {1: [0, 1, 2, 11], 2: [3, 4, 5, 6], 3: [7, 8, 9, 10]}
