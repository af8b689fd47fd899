"""Checks a written foot: its own arithmetic, what its counts allow, and whether it agrees with the games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scoresheets.rules.findings import Code, Finding
from scoresheets.rules.games import possible_values
from scoresheets.rules.totals import Scoring, SeatResult, Tally, add_bonuses
from scoresheets.rules.written import WrittenFoot

UNLIKELY_TOTAL = 3_000


def check_foot_alone(foot: WrittenFoot, scoring: Scoring) -> list[Finding]:
    results = add_bonuses(foot.tallies, scoring)
    findings = [*_check_totals(foot, scoring), *_check_counts(foot, scoring)]
    explained = {finding.seat for finding in findings}
    for result in results:
        if result.seat in explained:
            continue
        if not _can_produce(result.tally, scoring):
            findings.append(Finding(Code.IMPOSSIBLE_POINTS, seat=result.seat, written=result.points))
        elif scoring.rounds and abs(result.total) >= UNLIKELY_TOTAL:
            findings.append(Finding(Code.UNLIKELY_TOTAL, seat=result.seat, written=result.total))
    return findings


def check_foot_against_games(
    foot: WrittenFoot, tallies: Sequence[Tally], last_written: Sequence[int | None], scoring: Scoring
) -> list[Finding]:
    """`last_written` holds each seat's last running total: points copied from it are no new slip."""
    findings = []
    for seat, (written, true, copied) in enumerate(zip(foot.tallies, tallies, last_written, strict=True), 1):
        if written.points not in (true.points, copied):
            findings.append(Finding(Code.WRONG_POINTS, seat=seat, written=written.points, expected=true.points))
        if written.won != true.won:
            findings.append(Finding(Code.WRONG_WON, seat=seat, written=written.won, expected=true.won))
        if written.lost != true.lost:
            findings.append(Finding(Code.WRONG_LOST, seat=seat, written=written.lost, expected=true.lost))
    if _differing(foot, tallies, scoring):
        findings += (finding for finding in _check_totals(foot, scoring) if finding not in findings)
    return findings


def _differing(foot: WrittenFoot, tallies: Sequence[Tally], scoring: Scoring) -> list[tuple[SeatResult, int]]:
    pairs = zip(add_bonuses(tallies, scoring), foot.totals, strict=True)
    return [(result, total) for result, total in pairs if total is not None and total != result.total]


def _check_totals(foot: WrittenFoot, scoring: Scoring) -> list[Finding]:
    differing = _differing(foot, foot.tallies, scoring)
    if len(differing) > 1 and (slip := _mistyped_losses(foot, scoring)):
        return [slip]
    rate = scoring.per_other_loss(len(foot.tallies))
    mistaken = {30: 40, 40: 30}.get(rate, rate)
    if differing and all(total - r.total == (mistaken - rate) * r.others_lost for r, total in differing):
        seat = differing[0][0].seat
        return [Finding(Code.WRONG_TABLE_BONUS, seat=seat, written=mistaken, expected=rate)]
    return [Finding(Code.WRONG_TOTAL, seat=r.seat, written=total, expected=r.total) for r, total in differing]


def _mistyped_losses(foot: WrittenFoot, scoring: Scoring) -> Finding | None:
    """One wrong count of lost games throws off every total at the table."""
    for result, total in _differing(foot, foot.tallies, scoring):
        lost = result.lost + (result.total - total) // (scoring.per_own_game or 1)
        tallies = list(foot.tallies)
        tallies[result.seat - 1] = replace(result.tally, lost=lost)
        if lost >= 0 and not _differing(foot, tallies, scoring):
            return Finding(Code.WRONG_LOST, seat=result.seat, written=result.lost, expected=lost)
    return None


def _check_counts(foot: WrittenFoot, scoring: Scoring) -> Iterator[Finding]:
    counted = sum(tally.won + tally.lost for tally in foot.tallies) + (foot.passed or 0)
    length = scoring.length(len(foot.tallies))
    played = length if foot.played is None else foot.played
    if length and (most := max(counted, foot.played or 0)) > length:
        yield Finding(Code.TOO_MANY_GAMES, written=most, expected=length)
    elif played is not None and (counted > played or (foot.passed is not None and counted < played)):
        yield Finding(Code.COUNTS_DIFFER, written=counted, expected=played)


def _can_produce(tally: Tally, scoring: Scoring) -> bool:
    values = possible_values(scoring.edition)
    if tally.won + tally.lost == 1:
        return tally.points in values and (tally.points > 0) == bool(tally.won)
    wins, losses = [v for v in values if v > 0], [v for v in values if v < 0]
    lowest = tally.won * min(wins) + tally.lost * min(losses)
    return lowest <= tally.points <= tally.won * max(wins) + tally.lost * max(losses)
