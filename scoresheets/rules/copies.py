"""Compares a second copy with the sheet. Only what differs becomes a finding."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from scoresheets.rules.findings import Amendment, Code, Finding, Part
from scoresheets.rules.results import Results, results_of_games
from scoresheets.rules.rows import BookedGame, book_rows
from scoresheets.rules.totals import Scoring
from scoresheets.rules.written import SecondCopy, WrittenFoot, WrittenSheet


def compare_copy(
    sheet: WrittenSheet, copy: SecondCopy, games: Sequence[BookedGame], results: Results, scoring: Scoring
) -> list[Finding]:
    foot = copy.foot
    if copy.games:
        theirs = book_rows(WrittenSheet(sheet.seats, copy.games, stays=sheet.stays), scoring.edition)
        if games and sheet.games_complete:
            if findings := list(_compare_games(games, theirs)):
                return findings  # the feet then differ too
        elif foot is None:
            tallies = tuple(result.tally for result in results_of_games(theirs, sheet.lineup, scoring))
            foot = WrittenFoot(tallies, (None,) * len(tallies))
    if foot is None or len(foot.tallies) != len(results):
        return []
    counters = list(_compare_feet(foot, sheet.foot, results, (Part.POINTS, Part.WON, Part.LOST)))
    return counters or list(_compare_feet(foot, sheet.foot, results, (Part.TOTAL,)))


def _compare_games(ours: Sequence[BookedGame], theirs: Sequence[BookedGame]) -> Iterator[Finding]:
    one, two = ([(game.seat, game.value) for game in games] for games in (ours, theirs))
    for change, start, end, their_start, their_end in SequenceMatcher(None, one, two, autojunk=False).get_opcodes():
        if change == "equal":
            continue
        if end - start != their_end - their_start:
            row = min(start, len(ours) - 1)
            yield Finding(
                Code.COPY_ROWS, ours[row].number, written=their_end - their_start, expected=end - start, row=row
            )
            continue
        for row, other in enumerate(theirs[their_start:their_end], start):
            game = ours[row]
            if other.seat != game.written.seat or (other.written.value or other.value) != game.written.value:
                value = other.value or other.written.value or 0
                finding = Finding(Code.COPY_GAME, game.number, game.seat, value, game.value or 0, row=row)
                yield replace(finding, suspects=(Amendment(Part.VALUE, value, other.seat),))


def _compare_feet(
    copy: WrittenFoot, first: WrittenFoot | None, results: Results, parts: Sequence[Part]
) -> Iterator[Finding]:
    """A figure that both copies have wrong is a finding already."""
    for column, result in enumerate(results):
        for part in parts:
            figure, counted = copy.figure(column, part), getattr(result, part)
            if figure not in (None, counted, first and first.figure(column, part)):
                yield Finding(Code.COPY_FOOT, None, result.seat, figure, counted, detail=part, column=column)
