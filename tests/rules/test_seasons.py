"""Each formula that clubs use, worked out by its description."""

from fractions import Fraction

import pytest

from scoresheets.rules.seasons import Formula, Measure, Result, Shortfall, Unit, reckon, season_table

A, B, C, D = 1, 2, 3, 4
BY_ATTENDANCE = Formula(Measure.AVERAGE, minimum=25, drops_at=(30, 35, 40, 45, 50))


def series(*totals, won=10, lost=1, each_evening=1):
    return [Result(n // each_evening, n % each_evening + 1, total, won, lost) for n, total in enumerate(totals)]


def table(formula, played):
    return [(each.rank, each.player, each.reckoning.total) for each in season_table(played, formula)]


def test_the_sum_rewards_attendance_and_counts_a_negative_series():
    played = {A: series(1200), B: series(700, 800, -100), C: series(900, 400)}
    assert table(Formula(), played) == [(1, B, 1400), (2, C, 1300), (3, A, 1200)]


def test_the_average_is_per_series_and_exact():
    # 1000⅓ and 1000.33 both print as 1000.33.
    played = {A: series(1033, *[1000] * 99, won=20), B: series(1000, 1000, 1001), C: series(1200)}
    expected = [(1, C, 1200), (2, B, Fraction(3001, 3)), (3, A, Fraction(100033, 100))]
    assert table(Formula(Measure.AVERAGE), played) == expected


def test_best_10_of_12_evenings_drops_whole_evenings():
    # A's worst series, 100, belongs to an evening of 2100 and stays. The two evenings of 1000 go.
    a = series(100, 2000, 500, 500, 500, 500, *[600] * 18, each_evening=2)
    b = series(*[700] * 18, each_evening=2)
    assert table(Formula(unit=Unit.EVENING, best=10), {A: a, B: b}) == [(1, A, 2100 + 9 * 1200), (2, B, 9 * 1400)]
    reckoning = season_table({A: a}, Formula(unit=Unit.EVENING, best=10))[0].reckoning
    assert (reckoning.dropped, reckoning.won, reckoning.lost) == ({1, 2}, 200, 20)


@pytest.mark.parametrize(
    ("played", "dropped"), [(25, 0), (29, 0), (30, 1), (34, 1), (35, 2), (45, 4), (50, 5), (70, 5)]
)
def test_one_worst_result_is_dropped_at_30_35_40_45_and_50(played, dropped):
    # Of 10, 20, 30, … the average lies midway between the lowest that stays and the highest.
    totals = [10 * number for number in range(played, 0, -1)]
    assert table(BY_ATTENDANCE, {A: series(*totals)}) == [(1, A, Fraction(10 * (dropped + 1) + 10 * played, 2))]


def test_fewer_than_25_series_give_no_rank_however_good():
    played = {A: series(*[1500] * 24), B: series(*[800] * 25), C: series(1600)}
    assert table(BY_ATTENDANCE, played) == [(1, B, 800), (None, C, 1600), (None, A, 1500)]
    assert reckon(played[A], BY_ATTENDANCE).results_short == 1


def test_series_short_of_24_count_as_zero():
    formula = Formula(Measure.AVERAGE, minimum=24, shortfall=Shortfall.ZERO)
    played = {A: series(*[1200] * 18), B: series(*[950] * 24), C: series(*[920] * 30)}
    assert table(formula, played) == [(1, B, 950), (2, C, 920), (3, A, 18 * 1200 // 24)]
    assert reckon(played[A], formula).zeros == 6


def test_20_evenings_qualify_however_many_series_they_had():
    played = {A: series(*[1100] * 38, each_evening=2), B: series(*[900] * 20)}
    assert table(Formula(Measure.AVERAGE, qualifying_evenings=20), played) == [(1, B, 900), (None, A, 1100)]


def test_an_average_per_evening():
    played = {A: series(600, 800, 1000, each_evening=2)}
    assert table(Formula(Measure.AVERAGE, Unit.EVENING), played) == [(1, A, 1200)]


@pytest.mark.parametrize(
    "formula",
    [
        Formula(),
        Formula(Measure.AVERAGE),
        Formula(unit=Unit.EVENING, best=10),
        BY_ATTENDANCE,
        Formula(Measure.AVERAGE, minimum=40, shortfall=Shortfall.ZERO),
        Formula(Measure.AVERAGE, qualifying_evenings=20),
    ],
)
def test_a_tie_goes_to_more_won_then_fewer_lost_and_is_otherwise_shared(formula):
    counts = {1: (10, 2), 2: (10, 1), 3: (11, 5), 4: (10, 1)}
    played = {key: series(*[1000] * 30, won=won, lost=lost) for key, (won, lost) in counts.items()}
    assert [row[:2] for row in table(formula, played)] == [(1, 3), (2, 2), (2, 4), (4, 1)]


def test_games_of_a_dropped_result_break_no_tie():
    played = {A: [Result(0, 1, 900, 9, 0), Result(1, 1, 100, 20, 0)], B: [Result(0, 1, 900, 10, 0)]}
    assert table(Formula(best=1), played) == [(1, B, 900), (2, A, 900)]


def test_of_equal_results_the_one_with_the_worse_games_is_dropped():
    played = [Result(0, 1, 500, 8, 1), Result(1, 1, 500, 9, 3), Result(2, 1, 500, 9, 2)]
    assert [reckon(played, Formula(best=best)).dropped for best in (2, 1)] == [{0}, {0, 1}]


def test_zeros_are_filled_in_before_the_best_are_chosen():
    reckoning = reckon(series(900, -200), Formula(Measure.AVERAGE, best=3, minimum=5, shortfall=Shortfall.ZERO))
    assert (reckoning.dropped, reckoning.zeros, reckoning.total) == ({1}, 2, 300)


def test_movement_compares_with_the_table_before_the_latest_evening():
    played = {A: series(900), B: series(800, 50), C: series(700, 700), D: [Result(1, 1, 860, 9, 0)]}
    moves = [(each.player, each.previous_rank, each.movement) for each in season_table(played, Formula())]
    assert moves == [(C, 3, 2), (A, 1, -1), (D, None, None), (B, 2, -2)]
