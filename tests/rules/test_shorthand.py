import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoresheets.rules.games import Declaration, Kind, Level, most_matadors
from scoresheets.rules.shorthand import Gap, keys_for, read_keys
from scoresheets.rules.written import WrittenGame


def declared(seat, kind, matadors, *levels, won=True):
    return WrittenGame(seat, Declaration(kind, matadors, frozenset(levels)), won)


@pytest.mark.parametrize(
    ("keys", "game"),
    [
        ("1022", declared(2, Kind.HEARTS, 2)),
        ("10 2 + 2", declared(2, Kind.HEARTS, 2)),
        ("2401/4", declared(4, Kind.GRAND, -1, Level.SCHNEIDER)),
        ("92-3", declared(3, Kind.DIAMONDS, 2, won=False)),
        ("923-", declared(3, Kind.DIAMONDS, 2, won=False)),
        ("11111", declared(1, Kind.SPADES, 11)),
        ("1111-1", declared(1, Kind.SPADES, 11, won=False)),
        ("233", declared(3, Kind.NULL, 0)),
        ("23-3", declared(3, Kind.NULL, 0, won=False)),
        ("591", declared(1, Kind.NULL, 0, Level.HAND, Level.OUVERT)),
        ("23Ho1", declared(1, Kind.NULL, 0, Level.HAND, Level.OUVERT)),
        ("92*/.33", declared(3, Kind.DIAMONDS, 2, Level.HAND, Level.SCHNEIDER, Level.SCHNEIDER_ANNOUNCED)),
        ("0", WrittenGame()),
        ("-543", WrittenGame(3, won=False, value=-54)),
        ("+1201", WrittenGame(1, won=True, value=120)),
    ],
)
def test_keys(keys, game):
    reading = read_keys(keys)
    assert (reading.game, reading.gap) == (game, None)


@pytest.mark.parametrize(
    ("keys", "gap"),
    [
        ("", Gap.GAME),
        ("2", Gap.GAME),
        ("10", Gap.MATADORS),
        ("100", Gap.MATADORS),
        ("102", Gap.SEAT),
        ("1002", Gap.SEAT),
        ("102*", Gap.SEAT),
        ("1011,", Gap.SEAT),
        ("102-", Gap.SEAT),
        ("23", Gap.SEAT),
        ("+", Gap.VALUE),
        ("1322", Gap.NONSENSE),
        ("102,72", Gap.NONSENSE),
        ("10221023", Gap.NONSENSE),
    ],
)
def test_unfinished_keys_say_what_is_missing(keys, gap):
    assert read_keys(keys).gap == gap


@given(
    st.sampled_from(Kind),
    st.integers(1, 11),
    st.booleans(),
    st.sets(st.sampled_from(Level)),
    st.booleans(),
    st.integers(1, 5),
)
def test_every_game_reads_back_from_its_keys_without_spaces(kind, count, without, levels, won, seat):
    game = declared(seat, kind, min(count, most_matadors(kind)) * (-1 if without else 1), *levels, won=won)
    assert read_keys(keys_for(game).replace(" ", "")).game == game


@given(st.text("0123456789+-*/,. h") | st.text())
def test_any_keys_give_a_game_or_a_gap(keys):
    reading = read_keys(keys)
    assert reading.gap or reading.game.is_passed or reading.game.seat is not None
