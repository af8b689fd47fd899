"""A phone's next save starts from memory, unless anything has happened to its sheet."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoresheets.services.phones import allow_phones
from tests.builders import enter_games, values


@pytest.fixture
def play(phone, django_capture_on_commit_callbacks):
    def play(keys):
        with django_capture_on_commit_callbacks(execute=True):
            return phone.add(keys)

    assert play("1022") == "saved"
    return play


def test_the_next_save_reads_no_game_again(play, sheet):
    with CaptureQueriesContext(connection) as queries:
        assert play("1123") == "saved"
    assert not any('FROM "scoresheets_game"' in query["sql"] for query in queries)
    assert values(sheet) == [30, 33]


def test_a_game_typed_at_the_desk_meanwhile_is_not_overlooked(play, sheet):
    enter_games(sheet, "921")
    assert (play("1123"), values(sheet)) == ("conflict", [30, 27])


def test_switching_phones_off_holds_at_once(play, sheet, director):
    allow_phones(sheet.tournament, False, by=director)
    assert (play("1123"), values(sheet)) == ("shut-out", [30])
