from hypothesis import given
from hypothesis import strategies as st

from scoresheets.rules.ranking import Contender, Lot, rank

TIED = [Contender(1, 900, 10, 1), Contender(2, 900, 10, 1), Contender(3, 800, 12, 0)]
LOT = {1: Lot(2, frozenset({1, 2})), 2: Lot(1, frozenset({1, 2}))}


def ranks(contenders, lots=None):
    return [(placing.key, placing.rank) for placing in rank(contenders, lots or {})]


def test_total_then_more_won_then_fewer_lost():
    field = [Contender(1, 900, 9, 0), Contender(2, 900, 10, 2), Contender(3, 900, 10, 1), Contender(4, 901, 1, 9)]
    assert ranks(field) == [(4, 1), (3, 2), (2, 3), (1, 4)]


def test_a_full_tie_shares_its_rank_until_the_lot():
    assert ranks(TIED) == [(1, 1), (2, 1), (3, 3)]
    assert ranks(TIED, LOT) == [(2, 1), (1, 2), (3, 3)]


def test_a_lot_lapses_when_the_tied_group_changes():
    assert ranks([*TIED, Contender(4, 900, 10, 1)], LOT) == [(1, 1), (2, 1), (4, 1), (3, 4)]


@given(st.lists(st.tuples(st.integers(-2, 2), st.integers(0, 2), st.integers(0, 2))))
def test_a_rank_is_one_more_than_the_number_of_better_players(figures):
    for key, place in ranks([Contender(key, *each) for key, each in enumerate(figures)]):
        total, won, lost = figures[key]
        assert place == 1 + sum((t, w, -lo) > (total, won, -lost) for t, w, lo in figures)
