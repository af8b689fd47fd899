import datetime

import pytest
from django.utils import timezone

from scoresheets.rules.categories import Born
from scoresheets.spreadsheets.births import parse_born

THIS_YEAR = timezone.localdate().year


@pytest.mark.parametrize(
    "text",
    [
        *("13.03.1960", "13.3.60", " 13. 3. 1960 ", "13. März 1960", "13. Mrz 60", "13-Mar-60", "March 13th, 1960"),
        *("1960-03-13", "1960-03-13 00:00:00", "1960-03-13T00:00:00Z", "1960/3/13", "19600313"),
        *("13/03/1960", "3/13/60", "13-03-1960", "3/13/1960 12:00 AM"),
    ],
)
def test_spellings_of_one_day(text):
    assert parse_born(text) == Born(1960, datetime.date(1960, 3, 13))


@pytest.mark.parametrize("text", ["1960", "60", "1.960", "1960.0", "03/12/1960", "12-03-1960"])
def test_only_the_year_is_kept_where_no_more_is_certain(text):
    assert parse_born(text) == Born(1960)


def test_the_one_day_that_changes_a_category_is_never_in_doubt():
    assert parse_born("01/01/1966").age_on_new_year(2026) == 60


def test_two_digits_reach_from_children_to_centenarians():
    years = [THIS_YEAR - 8, THIS_YEAR - 100]
    assert [parse_born(f"1.2.{year % 100:02}").year for year in years] == years


@pytest.mark.parametrize("text", ["", " ", "-"])
def test_nothing(text):
    assert parse_born(text) is None


@pytest.mark.parametrize("text", ["31.02.1960", "3.13.1960", "12.3.", "05-03-12", "0/3/1960", "1. Foo 60"])
def test_no_date(text):
    with pytest.raises(ValueError, match="is no date of birth"):
        parse_born(text)


def test_a_spreadsheets_day_count_is_not_guessed_at():
    with pytest.raises(ValueError, match="Format it as a date"):
        parse_born("21987")


@pytest.mark.parametrize("text", ["1860", "1905-05-13", f"1.1.{THIS_YEAR + 1}"])
def test_an_impossible_year(text):
    with pytest.raises(ValueError, match="no player was born"):
        parse_born(text)
