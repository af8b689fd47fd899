"""What goes on the paper that the hall needs: sheets to fill in, notices, cards, signs and certificates."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, assert_never

from django.utils.translation import gettext as _

from scoresheets.models import Series, Sheet, Tournament
from scoresheets.pdf.printouts import values
from scoresheets.queries.participants import entrants_of, playing_of
from scoresheets.queries.progress import progress_of, status_from
from scoresheets.queries.rankings import SINGLES, ranking
from scoresheets.queries.seating import seating_of
from scoresheets.queries.standings import seats_of
from scoresheets.rules.seating import table_sizes
from scoresheets.wording.rankings import RANKINGS
from scoresheets.wording.status import reasons, series_name, verdict


class Paper(StrEnum):
    EVERYTHING = "everything"  # for a series to begin
    SHEETS = "sheets"
    BLANKS = "blanks"
    SEATING = "seating"
    BY_NAME = "by-name"
    BY_TABLE = "by-table"
    CARDS = "cards"
    SIGNS = "signs"
    CERTIFICATES = "certificates"


NEED_SEATING = (Paper.EVERYTHING, Paper.SHEETS, Paper.SEATING, Paper.BY_NAME, Paper.BY_TABLE)


@dataclass(frozen=True)
class Order:
    tournament: Tournament
    paper: Paper
    series: Series | None = None
    tables: Container[int] | None = None  # None: all of them
    ranking: str = SINGLES
    places: int = 3

    def wants(self, table: int) -> bool:
        return self.tables is None or table in self.tables


class Printout:
    def __init__(self, order: Order, root: str) -> None:
        """`root` is the address that the sheets' QR codes begin with."""
        self.order, self.root, self.tournament = order, root, order.tournament
        self.number = order.series.number if order.series else 0

    def parts(self) -> list[values.Part]:
        match self.order.paper:
            case Paper.EVERYTHING:
                return [self._by_name(), *self._standings(), self._sheets()]
            case Paper.SHEETS:
                return [self._sheets()]
            case Paper.BLANKS:
                sizes = (5, 4, 3) if playing_of(self.tournament).count() == 5 else (4, 3)
                blanks = [values.TableToFill(None, None, seats, (), "") for seats in sizes]
                return [values.Sheets(blanks, self.tournament.scoring)]
            case Paper.SEATING:
                return [self._by_name(), values.SeatingByTable(self.number, self._tables)]
            case Paper.BY_NAME:
                return [self._by_name()]
            case Paper.BY_TABLE:
                return [values.SeatingByTable(self.number, self._tables)]
            case Paper.CARDS:
                return [self._cards()]
            case Paper.SIGNS:
                return [self._signs()]
            case Paper.CERTIFICATES:
                return [self._awards()]
        assert_never(self.order.paper)

    @cached_property
    def _people(self) -> dict[int, values.Person]:
        entrants = sorted(entrants_of(self.tournament).items(), key=lambda item: (item[1].sort_key, item[0]))
        return {key: values.Person(each.start_number, each.name, each.club, each.last_first) for key, each in entrants}

    @cached_property
    def _seating(self) -> dict[int, list[int]]:
        return seating_of(self.order.series).ids if self.order.series else {}

    @cached_property
    def _tables(self) -> list[values.TableToFill]:
        codes = dict(Sheet.objects.filter(series=self.order.series).values_list("table", "code"))
        return [
            values.TableToFill(
                self.number,
                table,
                len(keys),
                tuple(self._people[key] for key in keys),
                f"{self.root}/s/{codes[table]}/",
            )
            for table, keys in self._seating.items()
            if self.order.wants(table)
        ]

    def _sheets(self) -> values.Sheets:
        return values.Sheets(self._tables, self.tournament.scoring)

    def _by_name(self) -> values.SeatingByName:
        where = {key: (table, seat) for table, keys in self._seating.items() for seat, key in enumerate(keys, 1)}
        rows = [(person, *where[key]) for key, person in self._people.items() if key in where]
        return values.SeatingByName(self.number, rows)

    def _standings(self) -> list[values.Part]:
        """The series about to begin is not missed in them."""
        begun = [each for each in progress_of(self.tournament) if each.entered]
        if not begun:
            return []
        listing, status = ranking(SINGLES, self.tournament), status_from(begun, self.tournament.checking)
        title = _("Standings after series %(number)d") % {"number": begun[-1].series.number}
        rows: list[Any] = [
            (row["rank"], f"{row['name']} {row['mark']}".strip(), row["club"], row["won"], row["lost"], row["total"])
            for row in listing.rows
        ]
        remark = " ".join([*reasons(status), *listing.notes])
        return [values.PlainStandings(title if status.final else f"{title} ({verdict(False)})", remark, rows)]

    def _cards(self) -> values.StartCards:
        seats: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
        facts = ("participant", "sheet__series__number", "sheet__table", "place")
        for key, number, table, place in seats_of(self.tournament).values_list(*facts):
            seats[key][number] = table, place
        keys = playing_of(self.tournament).values_list("pk", flat=True)
        return values.StartCards(self.tournament.series.count(), [(self._people[key], seats[key]) for key in keys])

    def _signs(self) -> values.TableSigns:
        expected = range(1, len(table_sizes(playing_of(self.tournament).count())) + 1)
        drawn = Sheet.objects.filter(series__tournament=self.tournament).values_list("table", flat=True)
        return values.TableSigns(sorted(filter(self.order.wants, {*expected, *drawn})))

    def _awards(self) -> values.Awards:
        """Everyone who shares a place gets its certificate."""
        order = self.order
        title = ", ".join([str(RANKINGS[order.ranking]), *([series_name(self.number)] if order.series else [])])
        listing = ranking(order.ranking, self.tournament, order.series)
        if not any(row["won"] or row["lost"] for row in listing.rows):
            return values.Awards([])
        return values.Awards(
            [
                values.Award(rank, title, str(row["name"]), str(row.get("members") or row.get("club") or ""), total)
                for row in listing.rows
                if isinstance(rank := row["rank"], int) and isinstance(total := row["total"], int)
                if rank <= order.places
            ]
        )


def to_print_again(series: Series) -> list[int]:
    """Tables whose paper shows other players or a replaced code, or is missing while the others are printed."""
    seating = seating_of(series).ids
    sheets = list(series.sheets.values_list("table", "state", "printed_for"))
    if not any(printed for _table, _state, printed in sheets):
        sheets = [(table, state, printed) for table, state, printed in sheets if printed is not None]
    return [table for table, state, printed in sheets if state == Sheet.State.OPEN and printed != seating[table]]
