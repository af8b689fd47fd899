import pytest

from scoresheets.models import Sheet
from scoresheets.refusals import NotAllowed, Refusal, Stale
from scoresheets.services.checking import confirm_sheet, reopen_sheet
from tests.builders import confirm, enter_foot, foot, fresh, totals

OTHER_FOOT = foot((100, 3, 0), (50, 2, 0), (18, 1, 0), (0, 0, 0))


def test_whoever_entered_a_sheet_cannot_confirm_it(sheet, referee, director):
    enter_foot(sheet, by=referee)
    with pytest.raises(NotAllowed, match="someone else"):
        confirm(sheet, by=referee)
    confirm(sheet, by=director)
    assert (fresh(sheet).state, fresh(sheet).checked_by) == (Sheet.State.CHECKED, director.account)


def test_a_missing_sheet_cannot_be_confirmed(sheet, referee):
    with pytest.raises(Refusal, match="not been entered"):
        confirm(sheet, by=referee)


def test_only_the_figures_that_the_referee_saw_are_confirmed(sheet, referee):
    enter_foot(sheet)
    enter_foot(sheet, OTHER_FOOT)
    with pytest.raises(Stale):
        confirm_sheet(sheet, version=1, by=referee)


def test_a_checked_sheet_is_locked_until_it_is_reopened_with_a_reason(sheet, referee):
    enter_foot(sheet)
    confirm(sheet, by=referee)
    with pytest.raises(Refusal, match="locked"):
        enter_foot(sheet, OTHER_FOOT)
    with pytest.raises(Refusal, match="reason"):
        reopen_sheet(sheet, reason=" ", by=referee)
    assert totals(sheet)[0] == 1071
    reopen_sheet(sheet, reason="wrong table", by=referee)
    enter_foot(sheet, OTHER_FOOT)
    assert totals(sheet)[0] == 250
