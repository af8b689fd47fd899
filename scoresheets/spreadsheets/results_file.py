"""A totals file or a games file, as the sheets it puts into a tournament."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from scoresheets.names import identity_key
from scoresheets.refusals import Refusal
from scoresheets.rules import limits
from scoresheets.rules.dealing import Lineup
from scoresheets.rules.written import WrittenFoot, WrittenGame
from scoresheets.spreadsheets.columns import RESULT_COLUMNS, is_totals_file
from scoresheets.spreadsheets.games_file import FileSheet, read_games
from scoresheets.spreadsheets.people import Mention, Person
from scoresheets.spreadsheets.tables import Table, read_table
from scoresheets.spreadsheets.totals_file import FileFoot, FileSeat, read_totals


@dataclass(frozen=True)
class FileResult:
    series: int
    table: int
    lineup: Lineup
    people: dict[int, Mention]  # by column, from 1; a games file names only those who declared
    games: tuple[WrittenGame, ...] = ()
    foot: WrittenFoot | None = None
    seats: Sequence[FileSeat] = field(default_factory=list)  # of a totals file


@dataclass(frozen=True)
class ResultsFile:
    table: Table
    sheets: list[FileResult]


def read_results(content: bytes) -> ResultsFile:
    return results_in(read_table(content, RESULT_COLUMNS))


def results_in(table: Table) -> ResultsFile:
    """Raises UnreadableRows, with all of them, if there is any."""
    sheets = _from_totals(table) if is_totals_file(table) else _from_games(read_games(table))
    table.require_readable()
    if len({(sheet.series, sheet.table) for sheet in sheets}) < len(sheets):
        raise Refusal(_("Two sheets of the file have the same series and table. Give each its own."))
    return ResultsFile(table, sheets)


def read_feet(content: bytes, sheets: Sequence[FileSheet]) -> list[FileFoot | None]:
    """The foot for each sheet of a games file, by series and table. A single foot fits a single sheet."""
    table = read_table(content, RESULT_COLUMNS)
    feet = {(foot.series, foot.table): foot for foot in read_totals(table, bare=True)}
    table.require_readable()
    unnamed = not (sheets[0].address or "sheet" in sheets[0].rows[0].titles)
    if len(sheets) == len(feet) == 1 and not (sheets[0].address and "table" in table.titles):
        return list(feet.values())
    found = [None if unnamed else feet.get(each.address or _address_in(each.label) or (0, 0)) for each in sheets]
    if lacking := [each.label for each, foot in zip(sheets, found, strict=True) if foot is None]:
        message = _("The totals file has no foot for these sheets: %(labels)s. Give both files series and table.")
        raise Refusal(message % {"labels": ", ".join(lacking[:10])})
    return found


def _from_totals(table: Table) -> list[FileResult]:
    return [
        FileResult(
            each.series,
            each.table,
            each.lineup,
            {place: Mention(seat.person, seat.row) for place, seat in enumerate(each.seats, 1)},
            foot=each.foot,
            seats=each.seats,
        )
        for each in read_totals(table)
    ]


def _from_games(sheets: list[FileSheet]) -> list[FileResult]:
    addresses = [sheet.address or _address_in(sheet.label) for sheet in sheets]
    taken = set(addresses)
    free = ((1, table) for table in range(1, len(sheets) + 1) if (1, table) not in taken)
    return [
        FileResult(*(address or next(free)), Lineup.of(sheet.seats), _declarers(sheet), _keep_only_jumps(sheet.games))
        for sheet, address in zip(sheets, addresses, strict=True)
    ]


def _address_in(label: str) -> tuple[int, int] | None:
    """Sheet "2-5" is series 2, table 5, and sheet "7" is table 7 of series 1."""
    if match := re.fullmatch(r"(?:([0-9]{1,2})-)?([0-9]{1,4})", label):
        series, table = int(match[1] or 1), int(match[2])
        if 1 <= series <= limits.SERIES and table:
            return series, table
    return None


def _declarers(sheet: FileSheet) -> dict[int, Mention]:
    named = [
        (game.seat, identity_key(str(name)), Mention(Person(name, row.text("club")), row))
        for game, name, row in zip(sheet.games, sheet.names, sheet.rows, strict=True)
        if game.seat and name
    ]
    counts = Counter((seat, key) for seat, key, _mention in named)
    people: dict[int, Mention] = {}
    for seat, key, mention in sorted(named, key=lambda each: -counts[each[0], each[1]]):
        usual = people.setdefault(seat, mention).person.name
        if identity_key(str(usual)) != key:
            message = _("Seat %(seat)d is %(name)s in the sheet's other rows. Mend the name or the seat.")
            mention.row.complain("seat", message % {"seat": seat, "name": usual})
    return people


def _keep_only_jumps(games: Sequence[WrittenGame]) -> tuple[WrittenGame, ...]:
    """A number that merely counts up is dropped, so that rows can be inserted and removed later."""
    kept, due = [], 1
    for game in games:
        kept.append(replace(game, number=None) if game.number == due else game)
        due = (due if game.number is None else game.number) + 1
    return tuple(kept)
