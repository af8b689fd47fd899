import pytest

from scoresheets.rules.totals import Bonus, Scoring, Tally, add_bonuses


def totals(tallies, **settings):
    return [result.total for result in add_bonuses([Tally(*tally) for tally in tallies], Scoring(**settings))]


@pytest.mark.parametrize(("bonus", "total"), [(Bonus.SEEGER, 1320), (Bonus.NONE, 670), (Bonus.SEEGER_FABIAN, 1440)])
def test_the_rule_text_example(bonus, total):
    assert totals([(670, 17, 4), (100, 5, 1), (50, 4, 2)], bonus=bonus)[0] == total


def test_four_seats_get_30_for_each_loss_of_another():
    assert totals([(421, 11, 1), (9, 9, 5), (275, 6, 0), (595, 8, 0)]) == [1071, 239, 755, 1175]


def test_the_bonus_at_five_seats_is_a_setting():
    table = [(-40, 0, 1), *[(0, 0, 0)] * 4]
    assert totals(table) == [-90, 24, 24, 24, 24]
    assert totals(table, five_seat_bonus=30)[1] == 30
