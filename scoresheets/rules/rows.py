"""A sheet's rows in order: their numbers, dealers, values and running totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scoresheets.rules.booking import book
from scoresheets.rules.dealing import dealer_of, sitting_out
from scoresheets.rules.findings import Code, Finding
from scoresheets.rules.games import Edition, GameValue
from scoresheets.rules.totals import Tally
from scoresheets.rules.written import WrittenGame


@dataclass(frozen=True)
class BookedGame:
    written: WrittenGame
    number: int
    turn: int  # the number that decides dealer and round; differs only where the number is miswritten
    dealer: int
    value: int | None
    appraisal: GameValue | None
    tally: Tally | None  # the declarer's, after this game
    findings: tuple[Finding, ...]


def book_rows(games: Sequence[WrittenGame], seats: int, edition: Edition) -> tuple[BookedGame, ...]:
    tallies: dict[int, Tally] = {}
    booked = []
    for game, (number, turn, misnumbered) in zip(games, _numbers(games), strict=True):
        booking, dealer, tally = book(game, seats, edition), dealer_of(turn, seats), None
        findings = [replace(booking.finding, game=number, seat=game.seat)] if booking.finding else []
        if game.seat and booking.value:
            tally = tallies[game.seat] = tallies.get(game.seat, Tally()).after(booking.value)
            if game.seat in sitting_out(dealer, seats):
                findings.append(Finding(Code.DEALER_DECLARES, number, game.seat))
        if misnumbered:
            findings.insert(0, misnumbered)
        booked.append(BookedGame(game, number, turn, dealer, booking.value, booking.appraisal, tally, tuple(findings)))
    return tuple(booked)


def tallies_of(games: Sequence[BookedGame], seats: int) -> tuple[Tally, ...]:
    last = {game.written.seat: game.tally for game in games if game.tally}
    return tuple(last.get(seat, Tally()) for seat in range(1, seats + 1))


def _numbers(games: Sequence[WrittenGame]) -> Iterator[tuple[int, int, Finding | None]]:
    turn = 0
    for index, game in enumerate(games):
        expected = turn + 1
        number = turn = expected if game.number is None else game.number
        code = None
        if number != expected:
            code = Code.MISSING_ROW if number > expected else Code.REPEATED_ROW
            if index + 1 < len(games) and games[index + 1].number == expected + 1:
                code, turn = Code.WRONG_NUMBER, expected
        yield number, turn, Finding(code, number, written=number, expected=expected) if code else None
