"""What can go wrong at a table, which questions matter, and what follows from the answers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from scoresheets.rules.games import Declaration, Edition, Kind, Level, appraise


class Incident(StrEnum):
    LEAD_OUT_OF_TURN = "lead-out-of-turn"
    REVOKE = "revoke"
    SKAT_UNCOVERED = "skat-uncovered"
    SIGNALS = "signals"
    PLAYED_ON = "played-on"
    LEVEL_NEEDED = "level-needed"
    ALREADY_DECIDED = "already-decided"
    TRICKS_MEDDLED = "tricks-meddled"
    WRONG_DEALER = "wrong-dealer"
    WRONG_DEALER_EARLIER = "wrong-dealer-earlier"
    BAD_SHUFFLE = "bad-shuffle"
    CUTTER_AWAY = "cutter-away"
    MISCOUNT_IN_TIME = "miscount-in-time"
    MISCOUNT_DEFENDERS = "miscount-defenders"
    MISCOUNT_DECLARER = "miscount-declarer"
    MISCOUNT_BOTH = "miscount-both"
    SKAT_SEEN_AT_DEAL = "skat-seen-at-deal"
    CARDS_SEEN_IN_BIDDING = "cards-seen-in-bidding"
    SKAT_EXPOSED_EARLIER = "skat-exposed-earlier"
    WRONG_TABLE = "wrong-table"
    OTHER = "other"


class Question(StrEnum):
    NOTICED = "noticed"
    END_GAME = "end_game"
    PLAY_ON = "play_on"
    DECIDED = "decided"
    WINNER = "winner"
    OFFENDER = "offender"
    TRICKS = "tricks"  # what the losing side has so far
    REACHED = "reached"  # what the winning side has made sure of
    PUT_RIGHT = "put_right"
    PLAY_OR_PASS = "play_or_pass"
    DURING_PLAY = "during_play"
    SET_RESULT = "set_result"


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    DECLARER = "declarer"
    DEFENDERS = "defenders"
    AT_ONCE = "at-once"
    GATHERED = "gathered"
    LAST_TRICK = "last-trick"
    PLAIN = "plain"
    SCHNEIDER = "schneider"
    SCHWARZ = "schwarz"


_IN_PLAY = (Level.SCHNEIDER, Level.SCHWARZ)
_SIDES, _LEVELS = (Answer.DECLARER, Answer.DEFENDERS), (Answer.PLAIN, Answer.SCHNEIDER, Answer.SCHWARZ)
ANSWERS: dict[Question, tuple[Answer, ...]] = {
    **dict.fromkeys(Question, (Answer.NO, Answer.YES)),
    Question.NOTICED: (Answer.AT_ONCE, Answer.GATHERED, Answer.LAST_TRICK),
    Question.DECIDED: (Answer.NO, *_SIDES),
    Question.WINNER: _SIDES,
    Question.OFFENDER: _SIDES,
    Question.TRICKS: _LEVELS,
    Question.REACHED: _LEVELS,
}


class Outcome(StrEnum):
    AS_TOLD = "as-told"  # the incident's own rule says all, and no score follows
    NO_CONSEQUENCE = "no-consequence"
    TRICK_TO_OWNER = "trick-to-owner"
    AS_PLAYED = "as-played"
    WON = "won"
    LOST = "lost"
    PASSED = "passed"
    FREE_RESULT = "free-result"
    MISDEAL = "misdeal"
    ZERO = "zero"
    RESET = "reset"


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    reached: frozenset[Level] = frozenset()  # levels that count beyond those declared
    at_least_bid: bool = False
    may_award: bool = False  # the level that the bid needs


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Hearing:
    """Hands out the answers given, and keeps those that mattered."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.heard: dict[Question, Answer] = {}

    def ask(self, question: Question) -> Answer:
        if self._answers.get(question) not in ANSWERS[question]:
            raise Unanswered(question)
        self.heard[question] = Answer(self._answers[question])
        return self.heard[question]

    def yes(self, question: Question) -> bool:
        return self.ask(question) == Answer.YES

    def levels(self, question: Question) -> frozenset[Level]:
        answer = self.ask(question)
        return frozenset() if answer == Answer.PLAIN else frozenset({Level(answer)})


def judge(incident: Incident, hearing: Hearing, edition: Edition) -> Verdict:
    """Raises Unanswered with the next question that matters."""
    match incident:
        case Incident.LEAD_OUT_OF_TURN if (noticed := hearing.ask(Question.NOTICED)) != Answer.AT_ONCE:
            return Verdict(Outcome.NO_CONSEQUENCE if noticed == Answer.GATHERED else Outcome.TRICK_TO_OWNER)
        case Incident.LEAD_OUT_OF_TURN | Incident.REVOKE | Incident.SKAT_UNCOVERED:
            if hearing.yes(Question.PLAY_ON):
                return Verdict(Outcome.AS_PLAYED)
            with_tricks = incident == Incident.LEAD_OUT_OF_TURN and edition == Edition.PRE1999
            return _end_game(hearing, edition, with_tricks=with_tricks)
        case Incident.SIGNALS:
            return _end_game(hearing, edition) if hearing.yes(Question.END_GAME) else Verdict(Outcome.AS_PLAYED)
        case Incident.PLAYED_ON:
            return Verdict(Outcome.AS_PLAYED)
        case Incident.LEVEL_NEEDED:
            return Verdict(Outcome.WON, may_award=True)
        case Incident.ALREADY_DECIDED if edition == Edition.CURRENT:
            return _keep_win(hearing.ask(Question.WINNER), hearing)
        case Incident.ALREADY_DECIDED:
            return _end_game(hearing, edition)
        case Incident.MISCOUNT_DEFENDERS:
            put_right = hearing.yes(Question.PUT_RIGHT)
            return Verdict(Outcome.AS_PLAYED) if put_right else Verdict(Outcome.WON, at_least_bid=True)
        case Incident.MISCOUNT_DECLARER:
            return Verdict(Outcome.LOST, at_least_bid=True)
        case Incident.SKAT_EXPOSED_EARLIER:
            return Verdict(Outcome.AS_PLAYED if hearing.yes(Question.PLAY_OR_PASS) else Outcome.PASSED)
        case Incident.WRONG_DEALER | Incident.WRONG_DEALER_EARLIER:
            return Verdict(Outcome.MISDEAL)
        case Incident.WRONG_TABLE:
            return Verdict(Outcome.RESET if hearing.yes(Question.DURING_PLAY) else Outcome.ZERO)
        case Incident.TRICKS_MEDDLED | Incident.OTHER if hearing.yes(Question.SET_RESULT):
            return Verdict(Outcome.FREE_RESULT)
    return Verdict(Outcome.AS_TOLD)


def _end_game(hearing: Hearing, edition: Edition, *, with_tricks: bool = False) -> Verdict:
    if edition == Edition.CURRENT and (winner := hearing.ask(Question.DECIDED)) != Answer.NO:
        return _keep_win(winner, hearing)
    won = hearing.ask(Question.OFFENDER) == Answer.DEFENDERS
    reached = hearing.levels(Question.TRICKS) if with_tricks else frozenset()
    return Verdict(Outcome.WON if won else Outcome.LOST, reached, may_award=won)


def _keep_win(winner: Answer, hearing: Hearing) -> Verdict:
    won = winner == Answer.DECLARER
    return Verdict(Outcome.WON if won else Outcome.LOST, hearing.levels(Question.REACHED), may_award=won)


class Ground(StrEnum):
    """Why a ruled game has its value."""

    DECLARED = "declared"
    AWARDED = "awarded"
    OVERBID = "overbid"
    BID = "bid"


def ruled_values(verdict: Verdict, declared: Declaration, bid: int | None, edition: Edition) -> dict[Ground, int]:
    """What the game counts. With more than one value, the referee chooses. Raises ImpossibleGame."""
    won = verdict.outcome == Outcome.WON
    game = declared if declared.kind == Kind.NULL else replace(declared, levels=declared.levels | verdict.reached)
    value = appraise(game, won=won, edition=edition, bid=bid)
    if not value.overbid_value:
        return {Ground.DECLARED: value.booked}
    if verdict.at_least_bid:
        return {Ground.BID: value.overbid_value if won else value.booked}
    # Only Schneider and Schwarz could still have been reached in play.
    raised = (
        appraise(replace(game, levels=game.levels | {level}), won=True, edition=edition, bid=bid) for level in _IN_PLAY
    )
    awarded = next((each.booked for each in raised if each.won and verdict.may_award), None)
    return ({Ground.AWARDED: awarded} if awarded else {}) | {Ground.OVERBID: value.booked}
