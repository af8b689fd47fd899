from dataclasses import replace
from random import Random

import pytest

from scoresheets.rules.findings import Code
from scoresheets.rules.games import Edition
from scoresheets.rules.sheets import score_sheet
from scoresheets.rules.simulation import keep_list, play_sheet
from scoresheets.rules.totals import Scoring
from scoresheets.rules.written import WrittenGame, WrittenSheet
from tests.builders import FOOT_OF_FOUR, foot, game

OLD = {"edition": Edition.PRE1999}


def score(*games, seats=3, written_foot=None, **settings):
    return score_sheet(WrittenSheet(seats, games, bool(games), written_foot), Scoring(**settings))


def found(sheet):
    return [(finding.game, finding.code) for finding in sheet.findings]


@pytest.mark.parametrize(
    ("row", "rules", "value", "code"),
    [
        (game("1021", value=30), {}, 30, None),
        (game("1021", value=40), {}, 30, Code.WRONG_VALUE),
        (game("102-1", value=-30), {}, -60, Code.LOSS_NOT_DOUBLED),
        (game("102-1", value=60), {}, -60, Code.WRONG_SIGN),
        (game("1021", won=None, value=-60), {}, -60, None),
        (game("1021", won=None), {}, None, Code.NO_OUTCOME),
        (game("101-1", value=-80), {}, -80, Code.TAKEN_AS_OVERBID),
        (game("101-1", value=-540), {}, -540, Code.TAKEN_AS_OVERBID),
        (game("101-1", value=-560), {}, -40, Code.WRONG_VALUE),
        (game("101-1", value=-50), {}, -40, Code.WRONG_VALUE),
        (game("101-1", value=-80, bid=20), {}, -40, Code.WRONG_VALUE),
        (game("23-1", value=-92), {}, -46, Code.WRONG_VALUE),
        (game("1011", bid=24), {}, -60, Code.OVERBID_MARKED_WON),
        (game("101*-1", value=-60), OLD, -30, Code.HAND_LOSS_DOUBLED),
        (game("101*-1", value=-50), OLD, -50, Code.TAKEN_AS_OVERBID),
        (game("2451"), {}, None, Code.IMPOSSIBLE_GAME),
        (game("+441"), {}, 44, None),
        (game("+431"), {}, None, Code.NO_SUCH_VALUE),
        (game("1024"), {}, None, Code.NO_SUCH_SEAT),
        (game("1021", seat=None), {}, None, Code.NO_SEAT),
        (WrittenGame(seat=1), {}, None, Code.NO_GAME),
        (WrittenGame(), {}, 0, None),
    ],
)
def test_what_a_row_is_booked_with(row, rules, value, code):
    sheet = score(row, **rules)
    assert (sheet.games[0].value, found(sheet)) == (value, [(1, code)] if code else [])


def test_the_dealer_as_declarer_is_a_fault_but_stays_booked():
    sheet = score(game("0"), game("1022"), seats=4)
    assert (found(sheet), sheet.results[1].points) == ([(2, Code.DEALER_DECLARES)], 30)


@pytest.mark.parametrize(
    ("numbers", "finding"),
    [
        ((1, 3, 4), (3, Code.MISSING_ROW)),
        ((1, 2, 2, 3), (2, Code.REPEATED_ROW)),
        ((1, 22, 3, 4), (22, Code.WRONG_NUMBER)),
    ],
)
def test_a_break_in_the_numbers_is_one_fault(numbers, finding):
    assert found(score(*(game("1021", number=number) for number in numbers))) == [finding]


@pytest.mark.parametrize(
    ("running", "finding"),
    [
        ((30, 70, 10, 40), (2, Code.WRONG_ADDITION)),
        ((30, 69, 0, 30), (2, Code.MISCOPIED_TOTAL)),
        ((30, 60, 120, 150), (3, Code.LOSS_ADDED)),
        ((30, None, 10, 40), (3, Code.WRONG_ADDITION)),
    ],
)
def test_a_slip_in_the_running_total_leaves_no_trail(running, finding):
    rows = (game(keys, running=total) for keys, total in zip(["1021", "1021", "102-1", "1021"], running, strict=True))
    assert found(score(*rows)) == [finding]


def test_complete_games_count_before_the_foot_and_incomplete_ones_do_not():
    written = WrittenSheet(4, (game("1022"),), games_complete=False, foot=FOOT_OF_FOUR)
    assert score_sheet(written, Scoring()).results[0].total == 1071
    assert score_sheet(replace(written, games_complete=True), Scoring()).results[0].total == 0
    assert not score_sheet(replace(written, foot=None), Scoring()).counts


@pytest.mark.parametrize(
    ("figures", "findings"),
    [
        (foot((300, 8, 1, 730), (200, 7, 2, 490), (0, 0, 0)), []),
        (foot((300, 8, 1, 703), (200, 7, 2, 490), (0, 0, 0)), [(1, Code.WRONG_TOTAL)]),
        (foot((300, 8, 1, 730), (200, 7, 3, 490), (0, 0, 0, 120)), [(2, Code.WRONG_LOST)]),
        (foot((300, 8, 1, 710), (200, 7, 2, 480), (0, 0, 0, 90)), [(1, Code.WRONG_TABLE_BONUS)]),
        (foot((30, 8, 0), (25, 1, 0), (20, 0, 0)), [(seat, Code.IMPOSSIBLE_POINTS) for seat in (1, 2, 3)]),
        (foot((900, 30, 0), (300, 7, 0), (0, 0, 0)), [(None, Code.TOO_MANY_GAMES)]),
        (foot((300, 8, 0), (200, 7, 0), (0, 0, 0), passed=1, played=16), []),
        (foot((300, 8, 0), (200, 7, 0), (0, 0, 0), passed=1, played=18), [(None, Code.COUNTS_DIFFER)]),
        (foot((2000, 20, 0), (200, 7, 0), (0, 0, 0)), [(1, Code.UNLIKELY_TOTAL)]),
    ],
)
def test_what_a_foot_alone_shows(figures, findings):
    assert [(each.seat, each.code) for each in score(written_foot=figures, rounds=12).findings] == findings


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_correct_sheet_has_no_findings_and_its_columns_add_up(edition, seats):
    scoring = Scoring(edition, rounds=12)
    for seed in range(30):
        sheet = score_sheet(keep_list(play_sheet(seats, 12, Random(seed)), seats, scoring), scoring)
        assert sheet.findings == ()
        assert sum(result.points for result in sheet.results) == sum(each.value for each in sheet.games)
        assert sum(r.won + r.lost for r in sheet.results) + sum(g.written.is_passed for g in sheet.games) == 12 * seats
