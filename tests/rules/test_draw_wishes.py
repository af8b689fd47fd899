import pytest

from scoresheets.rules.draw import Entry, Unmet, Wish, unmet_wishes

SEATING = {1: [1, 2, 3, 4], 2: [5, 6, 7]}


def field(**marks):
    return [Entry(key, **{name: values[key] for name, values in marks.items() if key in values}) for key in range(1, 8)]


def test_mates_are_named_together_and_once():
    both = frozenset({1, 2})
    entries = field(teams={1: both, 3: both, 5: both}, club={4: 1, 5: 1, 6: 1, 7: 1})
    assert unmet_wishes(SEATING, entries, []) == [
        Unmet(Wish.TEAM_MATES, 1, (1, 3)),
        Unmet(Wish.CLUB_MATES, 2, (5, 6, 7)),
    ]


def test_one_club_for_all_is_no_wish():
    assert unmet_wishes(SEATING, field(club=dict.fromkeys(range(1, 8), 1)), []) == []


def test_repeats_and_tables_of_three_count_except_by_standing():
    earlier = [{1: [1, 2, 5], 2: [6, 90, 91, 92]}]
    assert unmet_wishes(SEATING, field(), earlier) == [
        Unmet(Wish.REPEAT_MEETING, 1, (1, 2)),
        Unmet(Wish.THREE_SEATS_AGAIN, 2, (5,)),
    ]
    assert unmet_wishes(SEATING, field(), earlier, by_standing=True) == []


@pytest.mark.parametrize("seating", [SEATING, {2: [5, 6, 7]}])
def test_a_table_of_three_again_is_fair_if_nobody_at_a_four_has_had_fewer(seating):
    earlier = [{key: [key, 10 * key, 100 * key] for key in range(1, 8)}]
    assert unmet_wishes(seating, field(), earlier) == []


def test_a_fixed_table_is_reported_where_the_player_sits():
    assert unmet_wishes(SEATING, field(fixed_table={1: 1, 2: 2, 5: 9}), []) == [
        Unmet(Wish.FIXED_TABLE, 1, (2,)),
        Unmet(Wish.FIXED_TABLE, 2, (5,)),
    ]


def test_a_list_keeper_belongs_on_seat_one_unless_ranks_give_the_seats():
    entries = field(keeps_list={2: True})
    assert unmet_wishes(SEATING, entries, []) == [Unmet(Wish.LIST_KEEPER, 1, (2,)), Unmet(Wish.LIST_KEEPER, 2, ())]
    assert unmet_wishes(SEATING, entries, [], by_standing=True) == [Unmet(Wish.LIST_KEEPER, 2, ())]


def test_a_seating_made_by_hand_may_hold_strangers_and_empty_tables():
    assert unmet_wishes({4: [1, 98, 99], 7: []}, field(keeps_list={1: True}), []) == []
