from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from scoresheets.lists import Status
from scoresheets.models import Game, Seat, Series, Sheet
from scoresheets.paper import PaperSheet
from scoresheets.queries.progress import heading
from scoresheets.rules.sheets import ScoredSheet, score_sheet
from scoresheets.rules.totals import Tally
from scoresheets.rules.written import WrittenFoot, WrittenSheet
from scoresheets.wording.status import sheet_name


@dataclass(frozen=True)
class SheetContent:
    """A sheet with everything that was entered on it."""

    sheet: Sheet
    seats: Sequence[Seat]
    all_games: Sequence[Game]  # removed ones too, which keep their place in the order

    @cached_property
    def games(self) -> list[Game]:
        return [game for game in self.all_games if game.state != Game.State.REMOVED]

    @cached_property
    def foot(self) -> WrittenFoot | None:
        if any(seat.written_points is None for seat in self.seats):
            return None
        tallies = (Tally(s.written_points or 0, s.written_won or 0, s.written_lost or 0) for s in self.seats)
        totals = (seat.written_total for seat in self.seats)
        return WrittenFoot(tuple(tallies), tuple(totals), self.sheet.written_passed, self.sheet.written_played)

    @cached_property
    def scored(self) -> ScoredSheet:
        games = tuple(game.written for game in self.games)
        written = WrittenSheet(self.sheet.size, games, self.sheet.games_complete, self.foot)
        return score_sheet(written, self.sheet.tournament.scoring)

    @property
    def is_blank(self) -> bool:
        return not self.games and self.foot is None

    def paper(self) -> PaperSheet:
        sheet, tournament = self.sheet, self.sheet.tournament
        status = Status(
            missing=((sheet.series.number, sheet.table),) * (sheet.state == Sheet.State.OPEN),
            unchecked=int(tournament.checking and sheet.state == Sheet.State.ENTERED),
            checking=tournament.checking,
        )
        names = tuple(seat.participant.player.name for seat in self.seats)
        return PaperSheet(heading(tournament, title_of(sheet), status), names, self.scored, tournament.stake)


def title_of(sheet: Sheet) -> str:
    return _("Score sheet") if sheet.tournament.is_quick else sheet_name(sheet.series.number, sheet.table)


def all_sheets() -> QuerySet[Sheet]:
    return Sheet.objects.select_related("series__tournament")


def content_of(sheet: Sheet) -> SheetContent:
    """As the database has it now, whatever the age of `sheet`."""
    fresh = all_sheets().get(pk=sheet.pk)
    return SheetContent(fresh, list(fresh.seats.select_related("participant__player")), list(fresh.games.all()))


def contents_of(series: Series) -> list[SheetContent]:
    seats = Prefetch("seats", Seat.objects.select_related("participant__player"))
    sheets = all_sheets().filter(series=series).prefetch_related(seats, "games")
    return [SheetContent(sheet, list(sheet.seats.all()), list(sheet.games.all())) for sheet in sheets]
