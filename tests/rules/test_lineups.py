"""Tables at which players come and go."""

from fractions import Fraction

import pytest

from scoresheets.rules.dealing import Lineup, Stay
from scoresheets.rules.findings import Code
from scoresheets.rules.sheets import score_sheet
from scoresheets.rules.stakes import Settle, Stake, settle
from scoresheets.rules.totals import Scoring
from scoresheets.rules.written import WrittenSheet
from tests.builders import foot, game

SHRINKS = (Stay(1), Stay(2, last=4), Stay(3), Stay(4))
GROWS = (Stay(1), Stay(2), Stay(3), Stay(4, first=4))
GAMES = tuple(map(game, ["101-2", "0", "1021", "0", "101-3", "1024"]))


def test_the_deal_passes_over_an_empty_place():
    lineup = Lineup(SHRINKS)
    assert [lineup.deal(number).dealer for number in range(1, 9)] == [1, 2, 3, 4, 1, 3, 4, 1]
    assert (lineup.deal(4).resting, lineup.deal(5).resting, lineup.length(3)) == ({4}, set(), 10)
    assert [Lineup(GROWS).deal(number).dealer for number in range(1, 7)] == [1, 2, 3, 4, 1, 2]


def test_the_others_losses_count_by_the_size_of_the_table_at_each_game():
    scored = score_sheet(WrittenSheet(4, GAMES, True, stays=SHRINKS), Scoring())
    assert [(r.table_bonus, r.total) for r in scored.results] == [(70, 150), (0, -90), (30, -60), (70, 150)]
    assert scored.findings == ()


def test_whoever_has_left_cannot_declare():
    scored = score_sheet(WrittenSheet(4, (*GAMES, game("1022")), True, stays=SHRINKS), Scoring())
    assert [finding.code for finding in scored.findings] == [Code.NO_SUCH_SEAT]


@pytest.mark.parametrize(
    ("total", "counted", "faults"), [(150, 150, []), (140, 140, []), (155, 140, [Code.IMPOSSIBLE_TOTAL])]
)
def test_from_a_foot_alone_the_written_total_counts_if_the_losses_can_give_it(total, counted, faults):
    written = foot((30, 1, 0, total), (-40, 0, 1, -90), (-40, 0, 1, -60), (30, 1, 0, 150))
    scored = score_sheet(WrittenSheet(4, foot=written, stays=SHRINKS), Scoring())
    assert (scored.results[0].total, [fault.code for fault in scored.faults]) == (counted, faults)


@pytest.mark.parametrize("method", Settle)
def test_everyone_pays_only_for_the_games_they_sat_at(method):
    scored = score_sheet(WrittenSheet(4, GAMES, True, stays=SHRINKS), Scoring())
    assert settle(scored, Stake(Fraction(1), method=method)) == [140, -150, -100, 110]
