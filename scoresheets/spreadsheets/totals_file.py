"""A totals file: one row a seat."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from scoresheets.names import PersonName
from scoresheets.rules import limits
from scoresheets.rules.seating import TABLE_SIZES
from scoresheets.rules.totals import Tally
from scoresheets.rules.written import WrittenFoot
from scoresheets.spreadsheets.columns import read_name, require
from scoresheets.spreadsheets.tables import Row, Table
from scoresheets.wording.status import sheet_name


@dataclass(frozen=True)
class Person:
    """Who a row speaks of."""

    name: PersonName | None
    club: str = ""
    start_number: int | None = None


@dataclass(frozen=True)
class FileSeat:
    row: Row
    place: int | None
    person: Person
    team: str
    tally: Tally
    total: int | None
    adjustment: int
    lot: int | None


@dataclass(frozen=True)
class FileFoot:
    series: int
    table: int
    seats: list[FileSeat]  # in the order of their places
    foot: WrittenFoot


def read_totals(table: Table) -> list[FileFoot]:
    """Whatever cannot be read is left in the problems of the table's rows."""
    names = ["name", "player", "last_name", "start_number"]
    require(table, ["series"], ["table"], names, ["points"], ["won"], ["lost"])
    tables: dict[tuple[int, int], list[FileSeat]] = {}
    addressed = True
    for row in table.rows:
        series = row.whole("series", 1, limits.SERIES, required=True)
        number = row.whole("table", 1, limits.TABLE_NUMBER, required=True)
        seat = _read_seat(row)
        if series and number:
            tables.setdefault((series, number), []).append(seat)
        else:
            addressed = False
    feet = [_read_foot(*address, seats) for address, seats in sorted(tables.items())]
    if addressed:  # otherwise a short table is only the echo of an unreadable row
        for foot in feet:
            _check_places(foot)
    return feet


def _read_seat(row: Row) -> FileSeat:
    person = Person(read_name(row), row.text("club"), row.whole("start_number", 1, limits.START_NUMBER))
    if person.name is None and person.start_number is None:
        row.complain("player" if "player" in row.titles else "name", _("The name is missing."))
    points = row.whole("points", required=True) or 0
    won, lost = (row.whole(key, 0, limits.GAMES_PER_SHEET, required=True) or 0 for key in ("won", "lost"))
    return FileSeat(
        row,
        row.whole("seat", 1, max(TABLE_SIZES)),
        person,
        row.text("team"),
        Tally(points, won, lost),
        row.whole("total"),
        row.whole("adjustment") or 0,
        row.whole("lot", 0, limits.PARTICIPANTS) or None,
    )


def _read_foot(series: int, table: int, seats: list[FileSeat]) -> FileFoot:
    free = iter(sorted(set(range(1, len(seats) + 1)) - {seat.place for seat in seats}))
    seats = sorted(
        (seat if seat.place else replace(seat, place=next(free)) for seat in seats), key=lambda s: s.place or 0
    )
    passed, played = (_same_in_all(seats, column) for column in ("passed", "played"))
    foot = WrittenFoot(tuple(seat.tally for seat in seats), tuple(seat.total for seat in seats), passed, played)
    return FileFoot(series, table, seats, foot)


def _same_in_all(seats: list[FileSeat], column: str) -> int | None:
    agreed = None
    for seat in seats:
        count = seat.row.whole(column, 0, limits.GAMES_PER_SHEET)
        if None not in (count, agreed) and count != agreed:
            seat.row.complain(column, _("This figure belongs to the whole table. Make it the same in all its rows."))
        agreed = count if agreed is None else agreed
    return agreed


def _check_places(foot: FileFoot) -> None:
    facts = {"sheet": sheet_name(foot.series, foot.table), "count": len(foot.seats)}
    last = max((seat.row for seat in foot.seats), key=lambda row: row.line)
    if len(foot.seats) not in TABLE_SIZES:
        last.complain("table", _("%(sheet)s has %(count)d rows. A table has 3, 4 or 5 players.") % facts)
    elif [seat.place for seat in foot.seats] != list(range(1, len(foot.seats) + 1)):
        last.complain("seat", _("%(sheet)s needs each of the seats 1 to %(count)d once.") % facts)
