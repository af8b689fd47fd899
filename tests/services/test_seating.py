from random import Random

import pytest

from scoresheets.queries.seating import seating_of
from scoresheets.refusals import Refusal, Stale
from scoresheets.services.participants import change_participant
from scoresheets.services.seating import draw_series, set_seating
from scoresheets.services.tournaments import add_series
from tests.builders import confirm, enter_foot, enter_games, ranking


@pytest.fixture
def people(tournament):
    return list(tournament.participants.all())


def test_a_draw_leaves_out_who_has_left_and_happens_once(tournament, people, secretary):
    change_participant(people[0], start_number=1, club="", is_playing=False, by=secretary)
    series = add_series(tournament, 2, by=secretary)
    draw_series(series, Random(1), by=secretary)
    drawn = seating_of(series)
    assert drawn.everyone == {each.pk for each in people[1:]}
    draw_series(series, Random(2), by=secretary)
    assert seating_of(series) == drawn
    draw_series(series, Random(2), again=True, by=secretary)
    assert seating_of(series) != drawn


def test_one_typed_game_protects_the_draw_and_its_table(sheet, people, secretary):
    enter_games(sheet, "1022")
    with pytest.raises(Refusal, match="has results"):
        draw_series(sheet.series, Random(1), again=True, by=secretary)
    for seating in ({2: people[4:]}, {1: people[:3], 2: people[3:]}):
        with pytest.raises(Refusal, match="has results for 4"):
            set_seating(sheet.series, seating, by=secretary)


def test_figures_stay_with_their_place_when_names_are_corrected(tournament, sheet, people, secretary):
    enter_foot(sheet)
    set_seating(sheet.series, {1: [*people[:3], people[4]], 2: [people[3], *people[5:]]}, by=secretary)
    assert ranking(tournament)[0] == (1, "Egon Uhlig", 1175)


def test_a_checked_table_keeps_its_players(sheet, people, secretary):
    enter_foot(sheet)
    confirm(sheet)
    with pytest.raises(Refusal, match="locked"):
        set_seating(sheet.series, {1: people[3::-1], 2: people[4:]}, by=secretary)


def test_unsound_or_stale_seating_is_refused(sheet, people, secretary):
    with pytest.raises(Refusal, match="two seats"):
        set_seating(sheet.series, {1: people[:4], 2: people[3:]}, by=secretary)
    with pytest.raises(Refusal, match="3, 4 or 5"):
        set_seating(sheet.series, {1: people[:2]}, by=secretary)
    with pytest.raises(Stale):
        set_seating(sheet.series, {1: people[:3]}, seen="earlier", by=secretary)
