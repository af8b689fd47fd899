"""Checks the written running totals, so that one slip gives one finding and no trail.

After a slip the list keeper counts on from the wrong figure, or from the right one if it was only miscopied.
So each seat has a set of figures its next total may start from.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoresheets.rules.findings import Code, Finding
from scoresheets.rules.rows import BookedGame


@dataclass
class _Column:
    latest: int | None = 0  # the figure the keeper has before him; None where it cannot be known
    instead: int | None = None  # what he should have written there
    slip: int | None = None  # where that finding stands in the list

    def starts(self) -> list[int]:
        return [start for start in (self.latest, self.instead) if start is not None]


def check_running_totals(games: Sequence[BookedGame], seats: int) -> list[Finding]:
    columns = {seat: _Column() for seat in range(1, seats + 1)}
    findings: list[Finding] = []
    # Rows whose effect nobody knows; each excuses one jump, in the first total a seat writes after it.
    unknown_rows, excusable = 0, set[int]()
    for game in games:
        seat, running, codes = game.written.seat, game.written.running, {f.code for f in game.findings}
        for finding in game.findings:
            if finding.code == Code.MISSING_ROW:
                unknown_rows, excusable = unknown_rows + game.number - (finding.expected or 0), set(columns)
        if seat not in columns:
            if not game.written.is_passed:
                unknown_rows, excusable = unknown_rows + 1, set(columns)
            continue
        column = columns[seat]
        steps = [step for step in (game.written.value, game.value) if step is not None]
        if running is None:
            known = column.latest is not None and steps
            columns[seat] = _Column(*(s + steps[0] for s in column.starts())) if known else _Column(None)
            continue
        may_jump = unknown_rows and seat in excusable
        excusable.discard(seat)
        columns[seat] = _Column(running)
        if column.latest is None or game.value is None or running - column.latest in steps:
            continue
        if column.instead is not None and running - column.instead in steps:
            if column.slip is not None and findings[column.slip].code == Code.WRONG_ADDITION:
                findings[column.slip] = replace(findings[column.slip], code=Code.MISCOPIED_TOTAL)
            continue
        if Code.REPEATED_ROW in codes and running == column.latest:
            continue
        if may_jump:
            unknown_rows -= 1
            continue
        expected = column.latest + steps[0]
        if running - column.latest == -steps[0]:
            code = Code.LOSS_ADDED if steps[0] < 0 else Code.WIN_SUBTRACTED
        elif other := _true_declarer(game, running - steps[0], columns, games):
            columns[seat], columns[other] = column, _Column(running)
            findings.append(Finding(Code.WRONG_SEAT, game.number, seat, written=seat, expected=other))
            continue
        else:
            code = Code.WRONG_ADDITION
        columns[seat] = _Column(running, expected, len(findings))
        findings.append(Finding(code, game.number, seat, written=running, expected=expected))
    return findings


def _true_declarer(
    game: BookedGame, start: int, columns: dict[int, _Column], games: Sequence[BookedGame]
) -> int | None:
    """Another seat whose column this total continues, unless that seat's next total says otherwise."""
    later = games[games.index(game) + 1 :]
    for seat, column in columns.items():
        if seat == game.written.seat or start not in column.starts():
            continue
        own_next, other_next = (_next_start(later, each) for each in (game.written.seat, seat))
        if other_next == game.written.running or (other_next is None and own_next != game.written.running):
            return seat
    return None


def _next_start(games: Sequence[BookedGame], seat: int | None) -> int | None:
    for game in games:
        if game.written.seat == seat:
            step = game.written.value or game.value
            return None if game.written.running is None or step is None else game.written.running - step
    return None
