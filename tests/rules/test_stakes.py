from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoresheets.rules.stakes import parse_stake, settle_balances, settle_each_game, settle_totals, who_pays_whom

TENTH = Fraction(1, 10)
figures = st.lists(st.integers(-3000, 3000), min_size=3, max_size=5)
stakes = st.fractions(0, 10, max_denominator=100)


def test_the_worked_example():
    assert settle_balances([332, 490, -280], TENTH) == [46, 93, -139]
    assert settle_totals([332, 490, -280], TENTH) == [45, 93, -138]
    assert settle_each_game([(2, 18)], 3, TENTH) == [-2, 4, -2]


def test_leftover_cents_go_by_dropped_fraction_then_seat_and_round_again():
    assert settle_balances([20, 27, 0], TENTH) == [1, 4, -5]
    assert settle_balances([33, 33, 0], TENTH) == [4, 3, -7]
    assert settle_balances([0, 0, 0, 33], TENTH) == [-4, -4, -4, 12]


def test_halves_round_away_from_zero():
    assert settle_totals([25, -25, 0], TENTH) == [9, -9, 0]


def test_a_lost_game_is_rounded_up_in_size():
    assert settle_each_game([(1, -44)], 4, TENTH) == [-15, 5, 5, 5]


@given(figures, stakes, st.lists(st.tuples(st.integers(1, 3), st.integers(-528, 264))))
def test_every_settlement_sums_to_zero(figures, stake, games):
    assert sum(settle_balances(figures, stake)) == 0
    assert sum(settle_totals(figures, stake)) == 0
    assert sum(settle_each_game(games, len(figures), stake)) == 0


@given(figures, stakes)
def test_no_debt_is_rounded_by_a_whole_cent(figures, stake):
    for own, cents in zip(figures, settle_balances(figures, stake), strict=True):
        exact = (len(figures) * own - sum(figures)) * stake
        assert exact - 1 < cents <= (exact if exact <= 0 else exact + len(figures))


@given(figures, stakes)
def test_the_payments_clear_the_balances(figures, stake):
    cents = settle_balances(figures, stake)
    transfers = who_pays_whom(cents)
    for transfer in transfers:
        assert transfer.cents > 0
        cents[transfer.payer - 1] += transfer.cents
        cents[transfer.payee - 1] -= transfer.cents
    assert not any(cents)
    assert len(transfers) < len(figures)


@pytest.mark.parametrize("text", ["1/2", "0.5", "0,5", " 1 / 2 ", "½", ",5"])
def test_ways_to_type_a_stake(text):
    assert parse_stake(text) == Fraction(1, 2)


@pytest.mark.parametrize("text", [" ", "-1", "1/0", "1e9", "halb", "1½", "1 1/2", "1001"])
def test_what_is_no_stake(text):
    with pytest.raises(ValueError, match=text):
        parse_stake(text)
