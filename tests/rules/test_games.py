import pytest
from django.utils import translation

from scoresheets.rules import Declaration, Edition, Flaw, ImpossibleGame, Kind, Level, appraise
from scoresheets.rules.games import possible_bids, possible_values
from scoresheets.wording.games import explain

HAND, SCHNEIDER, SCHNEIDER_ANNOUNCED, SCHWARZ, SCHWARZ_ANNOUNCED, OUVERT = Level


def value(kind, matadors=0, *levels, won=True, **options):
    return appraise(Declaration(kind, matadors, frozenset(levels)), won=won, **options)


@pytest.mark.parametrize("edition", Edition)
def test_the_rule_text_examples(edition):
    assert value(Kind.DIAMONDS, -3, HAND, edition=edition).booked == 45
    assert value(Kind.SPADES, 2, HAND, SCHNEIDER, SCHNEIDER_ANNOUNCED, edition=edition).booked == 66
    assert value(Kind.CLUBS, -1, edition=edition).booked == 24
    assert value(Kind.HEARTS, 7, HAND, SCHNEIDER, SCHNEIDER_ANNOUNCED, SCHWARZ, edition=edition).booked == 120


def test_grand_ouvert_with_four():
    assert value(Kind.GRAND, 4, OUVERT, edition=Edition.PRE1999).booked == 360
    assert value(Kind.GRAND, 4, OUVERT).booked == 264


@pytest.mark.parametrize(
    ("level", "multiplier"),
    [(HAND, 3), (SCHNEIDER, 3), (SCHWARZ, 4), (SCHNEIDER_ANNOUNCED, 5), (SCHWARZ_ANNOUNCED, 7), (OUVERT, 8)],
)
def test_a_level_brings_the_lower_ones(level, multiplier):
    assert value(Kind.HEARTS, 1, level).booked == 10 * multiplier


@pytest.mark.parametrize(
    ("levels", "won", "lost", "lost_before_1999"),
    [((), 23, -46, -46), ((HAND,), 35, -70, -35), ((OUVERT,), 46, -92, -92), ((HAND, OUVERT), 59, -118, -59)],
)
def test_null(levels, won, lost, lost_before_1999):
    assert value(Kind.NULL, 0, *levels).booked == won
    assert value(Kind.NULL, 0, *levels, won=False).booked == lost
    assert value(Kind.NULL, 0, *levels, won=False, edition=Edition.PRE1999).booked == lost_before_1999


def test_an_implied_hand_is_not_doubled_under_the_old_rules():
    assert value(Kind.CLUBS, 1, SCHNEIDER_ANNOUNCED, won=False, edition=Edition.PRE1999).booked == -60


def test_an_overbid_game_loses_the_multiple_that_reaches_the_bid():
    assert value(Kind.HEARTS, 1, bid=24).booked == -60
    assert value(Kind.HEARTS, 1, bid=30).booked == -60
    assert value(Kind.HEARTS, 1, bid=20).booked == 20
    assert value(Kind.HEARTS, 1, SCHNEIDER, bid=30).booked == 30
    assert value(Kind.HEARTS, 1, HAND, bid=36, edition=Edition.PRE1999).booked == -40


@pytest.mark.parametrize(
    ("game", "bid", "flaw"),
    [
        ((Kind.GRAND, 5), None, Flaw.TOO_MANY_MATADORS),
        ((Kind.SPADES, -12), None, Flaw.TOO_MANY_MATADORS),
        ((Kind.SPADES, 0), None, Flaw.NO_MATADORS),
        ((Kind.NULL, 1), None, Flaw.NULL_WITH_MATADORS),
        ((Kind.NULL, 0, SCHWARZ), None, Flaw.NULL_WITH_LEVEL),
        ((Kind.NULL, 0), 24, Flaw.NULL_BELOW_BID),
        ((Kind.GRAND, 1), 19, Flaw.NO_SUCH_BID),
        ((Kind.GRAND, 1), 288, Flaw.NO_SUCH_BID),
    ],
)
def test_an_impossible_game_is_refused_with_its_reason(game, bid, flaw):
    with pytest.raises(ImpossibleGame) as refused:
        value(*game, bid=bid)
    assert refused.value.flaw == flaw


def test_the_bids_are_the_multiples_of_the_bases_and_the_nulls():
    suits = {base * multiplier for base in (9, 10, 11, 12) for multiplier in range(2, 19)}
    assert possible_bids() == suits | {24 * multiplier for multiplier in range(2, 12)} | {23, 35, 46, 59}


def test_possible_values_depend_on_the_edition():
    assert {360, -35, -27} <= possible_values(Edition.PRE1999) - possible_values(Edition.CURRENT)
    assert not {19, 25, -18, -23, 0} & (possible_values(Edition.PRE1999) | possible_values(Edition.CURRENT))


def test_a_value_explains_itself_as_players_say_it():
    with translation.override("de"):
        assert explain(value(Kind.SPADES, 2, HAND)) == "mit 2, Spiel 3, Hand 4, × Pik 11 = 44"
        assert explain(value(Kind.NULL, 0, OUVERT, won=False)) == "Null offen = 46; verloren, doppelt: −92"
        assert explain(value(Kind.GRAND, 4, OUVERT, edition=Edition.PRE1999)).endswith("10, × Grand ouvert 36 = 360")
    assert (
        explain(value(Kind.HEARTS, 1, bid=24)) == "with 1, game 2, × Hearts 10 = 20; overbid, so 30; lost, doubled: −60"
    )
