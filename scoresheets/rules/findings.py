"""What checking a sheet can find. `wording.findings` turns these into sentences."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    FAULT = "fault"
    NOTE = "note"


class Code(StrEnum):
    # One game
    UNREADABLE = "unreadable"
    IMPOSSIBLE_GAME = "impossible-game"
    NO_SEAT = "no-seat"
    NO_SUCH_SEAT = "no-such-seat"
    NO_GAME = "no-game"
    NO_OUTCOME = "no-outcome"
    NO_SUCH_VALUE = "no-such-value"
    WRONG_VALUE = "wrong-value"
    WRONG_SIGN = "wrong-sign"
    LOSS_NOT_DOUBLED = "loss-not-doubled"
    HAND_LOSS_DOUBLED = "hand-loss-doubled"
    OVERBID_MARKED_WON = "overbid-marked-won"
    TAKEN_AS_OVERBID = "taken-as-overbid"
    DEALER_DECLARES = "dealer-declares"
    # The order of rows, and the running totals
    MISSING_ROW = "missing-row"
    REPEATED_ROW = "repeated-row"
    WRONG_NUMBER = "wrong-number"
    WRONG_ADDITION = "wrong-addition"
    MISCOPIED_TOTAL = "miscopied-total"
    LOSS_ADDED = "loss-added"
    WIN_SUBTRACTED = "win-subtracted"
    WRONG_SEAT = "wrong-seat"
    # The foot
    WRONG_POINTS = "wrong-points"
    WRONG_WON = "wrong-won"
    WRONG_LOST = "wrong-lost"
    WRONG_TOTAL = "wrong-total"
    WRONG_TABLE_BONUS = "wrong-table-bonus"
    IMPOSSIBLE_POINTS = "impossible-points"
    TOO_MANY_GAMES = "too-many-games"
    COUNTS_DIFFER = "counts-differ"
    UNLIKELY_TOTAL = "unlikely-total"


_NOTES = {Code.TAKEN_AS_OVERBID, Code.UNLIKELY_TOTAL}


@dataclass(frozen=True)
class Finding:
    code: Code
    game: int | None = None  # None: in the foot
    seat: int | None = None
    written: int | None = None
    expected: int | None = None
    detail: str = ""  # a Flaw, or why a row is unreadable

    @property
    def severity(self) -> Severity:
        return Severity.NOTE if self.code in _NOTES else Severity.FAULT
