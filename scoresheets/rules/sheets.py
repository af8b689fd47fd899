"""Scores a whole sheet. Complete games count first, then the written foot."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoresheets.rules.feet import check_foot_against_games, check_foot_alone
from scoresheets.rules.findings import Code, Finding, Severity
from scoresheets.rules.rows import BookedGame, book_rows, tallies_of
from scoresheets.rules.running import check_running_totals
from scoresheets.rules.totals import Scoring, SeatResult, add_bonuses
from scoresheets.rules.written import WrittenSheet


@dataclass(frozen=True)
class ScoredSheet:
    written: WrittenSheet
    scoring: Scoring
    games: tuple[BookedGame, ...]
    results: tuple[SeatResult, ...]  # while the sheet does not count yet: the games so far
    findings: tuple[Finding, ...]

    @property
    def counts(self) -> bool:
        return self.written.games_complete or self.written.foot is not None

    @property
    def from_games(self) -> bool:
        return self.written.games_complete or self.written.foot is None

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == Severity.FAULT]

    @property
    def next_number(self) -> int:
        return self.games[-1].turn + 1 if self.games else 1

    @property
    def is_full(self) -> bool:
        length = self.scoring.length(self.written.seats)
        return length is not None and self.next_number > length


def score_sheet(sheet: WrittenSheet, scoring: Scoring) -> ScoredSheet:
    games = book_rows(sheet.games, sheet.seats, scoring.edition)
    tallies = tallies_of(games, sheet.seats)
    findings = _game_findings(games, sheet.seats)
    if (length := scoring.length(sheet.seats)) and len(games) > length:
        findings.append(Finding(Code.TOO_MANY_GAMES, written=len(games), expected=length))
    if sheet.foot and sheet.games_complete:
        findings += check_foot_against_games(sheet.foot, tallies, _last_written(games, sheet.seats), scoring)
    elif sheet.foot:
        tallies = sheet.foot.tallies
        findings += check_foot_alone(sheet.foot, scoring)
    return ScoredSheet(sheet, scoring, games, add_bonuses(tallies, scoring), tuple(findings))


def _game_findings(games: Sequence[BookedGame], seats: int) -> list[Finding]:
    running = check_running_totals(games, seats)
    # A game in the dealer's column that continues another's total is one slip, not two.
    misplaced = {finding.game for finding in running if finding.code == Code.WRONG_SEAT}
    own = (f for game in games for f in game.findings if f.code != Code.DEALER_DECLARES or f.game not in misplaced)
    row = {game.number: index for index, game in enumerate(games)}
    return sorted([*own, *running], key=lambda finding: row[finding.game or 0])


def _last_written(games: Sequence[BookedGame], seats: int) -> list[int | None]:
    last = {game.written.seat: game.written.running for game in games}
    return [last.get(seat) for seat in range(1, seats + 1)]
