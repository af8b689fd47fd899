"""What one written row is booked with, and what is wrong with the row taken alone."""

from collections.abc import Collection
from dataclasses import dataclass

from scoresheets.rules.findings import Code, Finding
from scoresheets.rules.games import (
    Declaration,
    Edition,
    GameValue,
    ImpossibleGame,
    appraise,
    overbid_losses,
    possible_values,
)
from scoresheets.rules.written import WrittenGame


@dataclass(frozen=True)
class Booking:
    value: int | None  # 0 for a passed deal; None where the row has no value
    appraisal: GameValue | None = None
    finding: Finding | None = None  # not yet placed: its game and seat are empty


def book(game: WrittenGame, places: Collection[int], edition: Edition) -> Booking:
    if game.unreadable:
        return _without_value(Finding(Code.UNREADABLE, detail=game.unreadable))
    if game.is_passed:
        return Booking(0)
    if game.seat is None:
        return _without_value(Finding(Code.NO_SEAT))
    if game.seat not in places:
        return _without_value(Finding(Code.NO_SUCH_SEAT, written=game.seat, expected=len(places)))
    if game.declaration is None and not game.value:
        return _without_value(Finding(Code.NO_GAME))
    if game.won is None and not game.value:
        return _without_value(Finding(Code.NO_OUTCOME))
    won = game.won if game.won is not None else (game.value or 0) > 0
    if game.declaration is None:
        return _book_value_alone(game.value or 0, won, edition)
    try:
        return _book_declared(game, game.declaration, won, edition)
    except ImpossibleGame as impossible:
        return _without_value(Finding(Code.IMPOSSIBLE_GAME, detail=impossible.flaw))


def _without_value(finding: Finding) -> Booking:
    return Booking(None, finding=finding)


def _book_value_alone(written: int, won: bool, edition: Edition) -> Booking:
    value = abs(written) if won else -abs(written)
    if value not in possible_values(edition):
        return _without_value(Finding(Code.NO_SUCH_VALUE, written=value))
    slip = Finding(Code.WRONG_SIGN, written=written, expected=value) if value != written else None
    return Booking(value, finding=slip)


def _book_declared(game: WrittenGame, declaration: Declaration, won: bool, edition: Edition) -> Booking:
    appraisal = appraise(declaration, won=won, edition=edition, bid=game.bid)
    written, code = game.value, None
    if written is not None and game.bid is None and _shows_overbid(written, appraisal):
        appraisal, code = appraisal.overbid(-written // appraisal.loss_factor), Code.TAKEN_AS_OVERBID
    if won and appraisal.overbid_value:
        code = Code.OVERBID_MARKED_WON
    elif written is not None and written != appraisal.booked:
        code = _why_value_differs(written, appraisal)
    finding = Finding(code, written=written, expected=appraisal.booked) if code else None
    return Booking(appraisal.booked, appraisal, finding)


def _doubled_from_habit(written: int, appraisal: GameValue) -> bool:
    return appraisal.loss_factor == 1 and written == -2 * (appraisal.overbid_value or appraisal.face_value)


def _shows_overbid(written: int, appraisal: GameValue) -> bool:
    """The paper has no column for the bid: an overbid game shows only as a larger loss."""
    return -written in overbid_losses(appraisal) and not _doubled_from_habit(written, appraisal)


def _why_value_differs(written: int, appraisal: GameValue) -> Code:
    booked = appraisal.booked
    if (written < 0) != (booked < 0) and written:
        return Code.WRONG_SIGN
    if booked < 0 and _doubled_from_habit(written, appraisal):
        return Code.HAND_LOSS_DOUBLED
    if booked < 0 and appraisal.loss_factor == 2 and 2 * written == booked:
        return Code.LOSS_NOT_DOUBLED
    return Code.WRONG_VALUE
