import pytest

from scoresheets.rules.dealing import Lineup
from scoresheets.rules.games import Edition
from scoresheets.rules.incidents import Ground, Hearing, Incident, Outcome, Question, Unanswered, judge, ruled_values
from scoresheets.rules.misdeals import judge_misdeal
from scoresheets.wording.incidents import INCIDENTS
from tests.builders import game

NOW, OLD = Edition.CURRENT, Edition.PRE1999
ENDS = {"noticed": "at-once", "play_on": "no", "decided": "no", "end_game": "yes"}
BY_DEFENDERS, BY_DECLARER = ENDS | {"offender": "defenders"}, ENDS | {"offender": "declarer"}


@pytest.mark.parametrize(
    ("incident", "answers", "edition", "keys", "bid", "values"),
    [
        (Incident.SIGNALS, BY_DEFENDERS, NOW, "1021", None, {Ground.DECLARED: 30}),
        (Incident.SIGNALS, BY_DECLARER, NOW, "102*1", None, {Ground.DECLARED: -80}),
        (Incident.LEAD_OUT_OF_TURN, BY_DEFENDERS | {"tricks": "schwarz"}, NOW, "1021", None, {Ground.DECLARED: 30}),
        (Incident.LEAD_OUT_OF_TURN, BY_DEFENDERS | {"tricks": "schwarz"}, OLD, "1021", None, {Ground.DECLARED: 50}),
        (Incident.LEAD_OUT_OF_TURN, BY_DECLARER | {"tricks": "schneider"}, OLD, "1021", None, {Ground.DECLARED: -80}),
        (Incident.LEAD_OUT_OF_TURN, BY_DEFENDERS | {"tricks": "schwarz"}, OLD, "231", None, {Ground.DECLARED: 23}),
        (Incident.REVOKE, BY_DECLARER, NOW, "241,31", None, {Ground.DECLARED: -240}),
        (Incident.REVOKE, BY_DECLARER, OLD, "102*1", None, {Ground.DECLARED: -40}),
        (Incident.REVOKE, BY_DECLARER, NOW, "1011", 24, {Ground.OVERBID: -60}),
        (Incident.SKAT_UNCOVERED, BY_DEFENDERS, NOW, "461", None, {Ground.DECLARED: 46}),
        (Incident.REVOKE, BY_DEFENDERS, NOW, "1011", 24, {Ground.AWARDED: 30, Ground.OVERBID: -60}),
        (Incident.LEVEL_NEEDED, {}, NOW, "1011", 36, {Ground.AWARDED: 40, Ground.OVERBID: -80}),
        (Incident.LEVEL_NEEDED, {}, NOW, "1011", 48, {Ground.OVERBID: -100}),
        (
            Incident.REVOKE,
            BY_DECLARER | {"decided": "declarer", "reached": "plain"},
            NOW,
            "921",
            None,
            {Ground.DECLARED: 27},
        ),
        (Incident.REVOKE, BY_DECLARER | {"decided": "declarer"}, OLD, "921", None, {Ground.DECLARED: -54}),
        (
            Incident.ALREADY_DECIDED,
            {"winner": "defenders", "reached": "plain"},
            NOW,
            "921",
            None,
            {Ground.DECLARED: -54},
        ),
        (Incident.MISCOUNT_DEFENDERS, {"put_right": "no"}, NOW, "1121", 23, {Ground.DECLARED: 33}),
        (Incident.MISCOUNT_DEFENDERS, {"put_right": "no"}, NOW, "1121", 46, {Ground.BID: 55}),
        (Incident.MISCOUNT_DECLARER, {}, NOW, "1121", 46, {Ground.BID: -110}),
    ],
)
def test_what_a_ruled_game_counts(incident, answers, edition, keys, bid, values):
    verdict = judge(incident, Hearing(answers), edition)
    assert ruled_values(verdict, game(keys).declaration, bid, edition) == values


@pytest.mark.parametrize(
    ("incident", "answers", "outcome"),
    [
        (Incident.LEAD_OUT_OF_TURN, {"noticed": "gathered"}, Outcome.NO_CONSEQUENCE),
        (Incident.LEAD_OUT_OF_TURN, {"noticed": "last-trick"}, Outcome.TRICK_TO_OWNER),
        (Incident.REVOKE, {"play_on": "yes"}, Outcome.AS_PLAYED),
        (Incident.SIGNALS, {"end_game": "no"}, Outcome.AS_PLAYED),
        (Incident.MISCOUNT_DEFENDERS, {"put_right": "yes"}, Outcome.AS_PLAYED),
        (Incident.SKAT_EXPOSED_EARLIER, {"play_or_pass": "no"}, Outcome.PASSED),
        (Incident.WRONG_TABLE, {"during_play": "no"}, Outcome.ZERO),
        (Incident.MISCOUNT_BOTH, {}, Outcome.AS_TOLD),
    ],
)
def test_only_the_questions_that_matter_are_asked(incident, answers, outcome):
    hearing = Hearing(BY_DECLARER | answers)
    assert (judge(incident, hearing, NOW).outcome, hearing.heard) == (outcome, answers)


def test_an_answer_that_does_not_fit_is_asked_again():
    with pytest.raises(Unanswered) as raised:
        judge(Incident.REVOKE, Hearing({"play_on": "defenders"}), NOW)
    assert raised.value.question == Question.PLAY_ON


def test_the_reference_has_every_incident():
    assert set(INCIDENTS) == set(Incident)


@pytest.mark.parametrize(
    ("seats", "began", "noticed", "facts", "standing", "void", "dealer"),
    [
        (4, 6, 7, {}, [], [6, 7], 2),
        (4, 8, 8, {}, [], [8], 4),
        (4, 3, 10, {}, [3, 4, 5, 6, 7, 8], [9, 10], 1),
        (4, 7, 9, {"declared": True}, [7, 8], [9], 1),
        (4, 7, 9, {"declared": False}, [], [7, 8, 9], 3),
        (4, 2, 10, {"declared": False}, [2, 3, 4], [5, 6, 7, 8, 9, 10], 1),
        (3, 35, 36, {}, [], [35, 36], 2),
        (3, 35, 36, {"signed": True}, [35, 36], [], 1),
    ],
)
def test_wrong_dealer(seats, began, noticed, facts, standing, void, dealer):
    judged = judge_misdeal(Lineup.of(seats), began, noticed, **facts)
    assert (list(judged.standing), list(judged.void), judged.next_dealer) == (standing, void, dealer)
