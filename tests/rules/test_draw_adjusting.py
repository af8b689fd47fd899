from itertools import count, islice, product
from random import Random

import pytest

from scoresheets.rules.draw import CannotSeat, Entry, adjust


def seated(*sizes):
    keys = count(1)
    return {number: list(islice(keys, size)) for number, size in enumerate(sizes, 1)}


def playing(seating, gone=(), late=0):
    return [key for table in seating.values() for key in table if key not in gone] + list(range(901, 901 + late))


def adjusted(seating, gone=(), late=0, frozen=(), marks=None, earlier=(), seed=1):
    entries = [Entry(key, **(marks or {}).get(key, {})) for key in playing(seating, gone, late)]
    return adjust(seating, entries, earlier, frozen=frozen, chance=Random(seed))


def size_of_change(before, after):
    """Tables changed, and players moved."""
    home = {key: number for number, table in before.items() for key in table}
    return (
        sum(before.get(number) != after.get(number) for number in before | after),
        sum(home.get(key, number) != number for number, table in after.items() for key in table),
    )


def smallest_change(before, gone, late):
    """By trying every size for every table and two new ones."""
    old = [*before.values(), [], []]
    left = [len(set(table) - set(gone)) for table in old]
    return min(
        (
            sum(not len(table) == heads == size for table, heads, size in zip(old, left, sizes, strict=True)),
            sum(max(heads - size, 0) for heads, size in zip(left, sizes, strict=True)),
        )
        for sizes in product((0, 3, 4), repeat=len(old))
        if sum(sizes) == sum(left) + late
    )


@pytest.mark.parametrize(
    ("sizes", "gone", "late", "change"),
    [
        ((4, 4, 3), (), 0, (0, 0)),
        ((4, 4, 3), (2,), 0, (1, 0)),
        ((4, 4, 3), (), 1, (1, 0)),
        ((4, 4, 3), (2,), 1, (1, 0)),
        ((4, 4, 4), (), 1, (3, 2)),
        ((4, 4, 3), (9,), 0, (2, 1)),
        ((3, 3, 3), (9,), 0, (3, 2)),
        ((5,), (), 1, (2, 2)),
        ((3, 3), (1,), 0, (2, 2)),
        ((), (), 7, (2, 0)),
    ],
)
def test_the_usual_changes(sizes, gone, late, change):
    assert size_of_change(seated(*sizes), adjusted(seated(*sizes), gone, late)) == change


def test_no_change_is_larger_than_brute_force_finds():
    chance = Random(1)
    for _ in range(400):
        before = seated(*chance.choices((3, 4, 3, 4, 5), k=chance.randint(1, 5)))
        gone = chance.sample(playing(before), chance.randint(0, min(6, len(playing(before)))))
        late = chance.choice((0, 0, 1, 1, 2, 3, 5))
        if len(playing(before, gone, late)) in (1, 2, 5):
            continue
        after = adjusted(before, gone, late)
        assert sorted(playing(after)) == playing(before, gone, late)
        assert {len(table) for table in after.values()} <= {3, 4}
        assert size_of_change(before, after) == smallest_change(before, gone, late)


def test_every_field_takes_a_latecomer_and_a_leaver():
    for fours, threes in product(range(1, 51, 7), range(4)):
        before = seated(*[4] * fours, *[3] * threes)
        for gone, late in ((), 1), (playing(before)[-1:], 0):
            assert sorted(playing(adjusted(before, gone, late))) == playing(before, gone, late)


def test_those_who_stay_keep_their_seats():
    assert adjusted(seated(4, 4), gone=[2]) == {1: [1, 4, 3], 2: [5, 6, 7, 8]}
    assert adjusted(seated(4, 4), gone=[2], late=1) == {1: [1, 901, 3, 4], 2: [5, 6, 7, 8]}
    assert adjusted(seated(4, 3), gone=[5]) == {1: [1, 2, 3], 2: [4, 6, 7]}


def test_table_numbers_stay():
    assert adjusted(seated(3, 3, 4), gone=[4, 5, 6]) == {1: [1, 2, 3], 3: [7, 8, 9, 10]}
    assert adjusted({2: [1, 2, 3, 4], 7: [5, 6, 7, 8]}, late=3).keys() == {2, 7, 8}


def test_frozen_tables_stay_as_they_are():
    before = seated(3, 4, 4, 4)
    after = adjusted(before, gone=[1, 4], late=1, frozen={1, 2})
    assert (after[1], after[2]) == (before[1], before[2])
    assert [len(after[number]) for number in (3, 4, 5)] == [3, 3, 3]


def test_five_beside_the_frozen_tables_share_one():
    assert adjusted(seated(4, 4), late=1, frozen={1}) == {1: [1, 2, 3, 4], 2: [5, 6, 7, 8, 901]}


@pytest.mark.parametrize(("gone", "late", "frozen"), [((), 1, {1, 2}), ((), 2, {1, 2}), ((7,), 0, {1})])
def test_one_or_two_beside_the_frozen_tables_cannot_be_seated(gone, late, frozen):
    with pytest.raises(CannotSeat):
        adjusted(seated(4, 3), gone, late, frozen)


def test_frozen_tables_need_no_others():
    assert adjusted(seated(4, 3), gone=[1], frozen={1, 2}) == seated(4, 3)
    assert len(adjusted(seated(4, 3), late=3, frozen={1, 2})[3]) == 3


@pytest.mark.parametrize("seed", range(5))
def test_wishes_choose_among_equal_changes(seed):
    team = {"teams": frozenset({1})}
    marks = {1: team, 4: {"club": 1}, 901: {"club": 1, **team}}
    assert 901 in adjusted(seated(3, 3, 3, 3), late=1, marks=marks, earlier=[{1: [7, 901, 50, 51]}], seed=seed)[4]
    assert 901 in adjusted(seated(3, 3, 3), late=1, marks={901: {"fixed_table": 2}}, seed=seed)[2]

    before = seated(*[4] * 40)
    marks = {key: {"fixed_table": (key + 3) // 4} for key in playing(before) if key not in (17, 90)}
    assert sorted(adjusted(before, late=1, marks=marks, seed=seed)[41]) == [17, 90, 901]
