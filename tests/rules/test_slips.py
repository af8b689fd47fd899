"""One slip, one finding, on the game where it happened."""

from dataclasses import replace
from random import Random

import pytest

from scoresheets.rules.findings import Amendment, Code, Part
from scoresheets.rules.games import Edition
from scoresheets.rules.mistyping import one_slip_apart
from scoresheets.rules.sheets import score_sheet
from scoresheets.rules.simulation import keep_list, play_sheet
from scoresheets.rules.totals import Scoring
from scoresheets.rules.written import SecondCopy, WrittenSheet
from scoresheets.wording.findings import sentence
from tests.builders import FOOT_OF_FOUR, foot, game
from tests.slips import KINDS, is_exact, located, slipped_sheet, trial

SCORING = Scoring(rounds=12)


def kept(seed=1, seats=4):
    return keep_list(play_sheet(seats, 12, Random(seed)), seats, SCORING)


@pytest.mark.parametrize(("count", "share"), [(1, 0.99), (2, 0.96), (3, 0.92)])
def test_slips_of_every_kind_are_located(count, share):
    trials = [trial(seed, count) for seed in range(30 * len(KINDS))]
    assert sum(is_exact(*each) for each in trials) >= share * len(trials)
    assert {slip.kind for each in trials for slip in located(*each)} == set(KINDS)
    assert all(faults for slips, faults in trials if slips)


@pytest.mark.parametrize("numbered", [True, False])
@pytest.mark.parametrize("edition", Edition)
def test_a_correct_sheet_has_no_finding(edition, numbered):
    scoring = Scoring(edition, rounds=12)
    for seed in range(100):
        sheet, _slips = slipped_sheet([], 3 + seed % 2, scoring, Random(seed), numbered)
        assert score_sheet(sheet, scoring).findings == ()


def test_without_numbers_a_skipped_row_is_one_finding_that_names_the_game():
    for seed in range(20):
        sheet = kept(seed)
        at = next(row for row in range(10, 20) if sheet.games[row].seat)
        skipped = sheet.games[at]
        (fault,) = score_sheet(replace(sheet, games=sheet.games[:at] + sheet.games[at + 1 :]), SCORING).faults
        assert (fault.code, fault.suspects) == (
            Code.MISSING_ROW,
            (Amendment(Part.MISSING, skipped.value, skipped.seat),),
        )


@pytest.mark.parametrize("seats", [3, 4])
def test_a_first_game_in_the_column_of_another_who_stands_at_zero_is_found_where_it_happened(seats):
    for seed in range(25):
        sheet = kept(seed, seats)
        at = next(row for row, each in enumerate(sheet.games) if each.seat)
        first = sheet.games[at]
        for wrong in set(range(1, seats + 1)) - {first.seat}:
            games = (*sheet.games[:at], replace(first, seat=wrong), *sheet.games[at + 1 :])
            scored = score_sheet(replace(sheet, games=games), SCORING)
            (fault,) = scored.faults
            assert (fault.code, fault.game, fault.expected) == (Code.WRONG_SEAT, at + 1, first.seat)
            assert scored.results_if(fault, scored.choices(fault)[0]) == score_sheet(sheet, SCORING).results


def test_without_running_totals_a_skipped_row_still_leaves_no_trail_of_dealers():
    games = play_sheet(4, 12, Random(3))
    (fault,) = score_sheet(WrittenSheet(4, games[:9] + games[10:], True), SCORING).faults
    assert (fault.code, 10 <= fault.game <= 16) == (Code.MISSING_ROW, True)


def test_the_sentence_names_place_cause_and_cure():
    (fault,) = score_sheet(WrittenSheet(3, (game("102-2", value=-30, number=1),), True), SCORING).faults
    assert sentence(fault) == "Game 1, Seat 2: Loss not doubled, −30 instead of −60."


@pytest.mark.parametrize(
    ("seat_two", "suspects"),
    [
        ((247, 8, 1, 824), [(Part.POINTS, 274)]),
        ((-274, 8, 1, 824), [(Part.POINTS, 274)]),
        ((274, 3, 1, 824), [(Part.WON, 8)]),
        ((274, 8, 1, 842), [(Part.TOTAL, 824)]),
        ((274, 1, 8, 824), [(Part.SWAPPED, 0)]),
        ((274, 8, 1, 311), []),
    ],
)
def test_which_mistyped_figure_explains_a_total(seat_two, suspects):
    written = foot((501, 13, 2, 1211), seat_two, (130, 7, 3, 450))
    (fault,) = score_sheet(WrittenSheet(3, foot=written), SCORING).faults
    assert (fault.seat, [(each.part, each.figure) for each in fault.suspects]) == (2, suspects)


def test_one_slip_of_a_finger():
    assert all(one_slip_apart(*pair) for pair in [(274, 247), (274, 284), (274, 27), (274, -274)])
    assert not any(one_slip_apart(*pair) for pair in [(274, 472), (274, 385), (274, 2), (174, -74), (274, 274)])


def test_a_second_copy_shows_only_its_differences_and_never_scores():
    sheet = kept()
    at = next(row for row in range(20, 30) if (sheet.games[row].value or 0) > 0)
    games = list(sheet.games)
    games[at] = game(f"+192{games[at].seat}")
    scored = score_sheet(replace(sheet, copy=SecondCopy(tuple(games))), SCORING)
    assert [(f.code, f.game, f.written) for f in scored.faults] == [(Code.COPY_GAME, at + 1, 192)]
    assert scored.results == score_sheet(sheet, SCORING).results
    shorter = SecondCopy(sheet.games[:5] + sheet.games[6:])
    assert [(f.code, f.game) for f in score_sheet(replace(sheet, copy=shorter), SCORING).faults] == [
        (Code.COPY_ROWS, 6)
    ]


def test_a_retyped_foot_differs_in_one_figure():
    again = foot((421, 11, 1, 1071), (90, 9, 5, 320), (275, 6, 0, 755), (595, 8, 0, 1175))
    (fault,) = score_sheet(WrittenSheet(4, foot=FOOT_OF_FOUR, copy=SecondCopy(foot=again)), SCORING).faults
    assert sentence(fault) == "Foot, Seat 2: Points: The second copy has 90 instead of 9."


def test_every_choice_on_every_slip_settles_it_as_foretold():
    for seed in range(6 * len(KINDS)):
        sheet, _slips = slipped_sheet([list(KINDS)[seed % len(KINDS)]], 4, SCORING, Random(seed))
        scored = score_sheet(sheet, SCORING)
        for finding in scored.findings:
            for choice in scored.choices(finding):
                settled = score_sheet(replace(sheet, decisions=(scored.decision(finding, choice),)), SCORING)
                assert finding not in settled.findings
                assert settled.results == scored.results_if(finding, choice)


@pytest.mark.parametrize(
    "kind",
    ["wrong multiplication", "loss not doubled", "loss added", "wrong addition", "overbid marked won", "30 for 40"],
)
def test_keeping_what_is_written_gives_the_totals_on_the_paper(kind):
    for seed in range(5):
        sheet, _slips = slipped_sheet([kind], 4, SCORING, Random(seed))
        scored = score_sheet(sheet, SCORING)
        (fault,) = scored.faults
        assert (
            tuple(result.total for result in scored.results_if(fault, scored.choices(fault)[-1])) == sheet.foot.totals
        )
