from scoresheets.rules.dealing import sitting_out
from scoresheets.rules.seating import table_sizes


def test_as_many_fours_as_possible_and_threes_last():
    assert [table_sizes(n) for n in (2, 3, 5, 6, 9, 11, 13)] == [[], [3], [5], [3, 3], [3] * 3, [4, 4, 3], [4, 3, 3, 3]]


def test_who_sits_out():
    assert [sitting_out(4, 4), sitting_out(3, 3), sitting_out(4, 5)] == [{4}, set(), {4, 2}]
