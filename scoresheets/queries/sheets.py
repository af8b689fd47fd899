from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from scoresheets.lists import Status
from scoresheets.models import Decision, Game, Ruling, Seat, Series, Sheet
from scoresheets.paper import PaperSheet, VoidGames
from scoresheets.queries.copies import copy_from_data
from scoresheets.queries.progress import heading
from scoresheets.queries.rulings import remark, rulings_on
from scoresheets.rules import written
from scoresheets.rules.dealing import Lineup, Stay
from scoresheets.rules.sheets import ScoredSheet, score_sheet
from scoresheets.rules.stakes import Stake
from scoresheets.rules.totals import Tally
from scoresheets.rules.written import RuledGame, WrittenFoot, WrittenSheet
from scoresheets.wording.status import sheet_name


@dataclass(frozen=True)
class SheetContent:
    """A sheet with everything that was entered and decided on it."""

    sheet: Sheet
    seats: Sequence[Seat]
    all_games: Sequence[Game]  # void and removed ones too, which keep their place in the order
    rulings: Sequence[Ruling] = ()  # those that stand
    decisions: Sequence[Decision] = ()

    @cached_property
    def games(self) -> list[Game]:
        return [game for game in self.all_games if game.state == Game.State.COUNTED]

    @cached_property
    def visible_games(self) -> list[Game]:
        return [game for game in self.all_games if game.state != Game.State.REMOVED]

    @cached_property
    def foot(self) -> WrittenFoot | None:
        if any(seat.written_points is None for seat in self.seats):
            return None
        tallies = (Tally(s.written_points or 0, s.written_won or 0, s.written_lost or 0) for s in self.seats)
        totals = (seat.written_total for seat in self.seats)
        return WrittenFoot(tuple(tallies), tuple(totals), self.sheet.written_passed, self.sheet.written_played)

    @cached_property
    def lineup(self) -> Lineup:
        resets = {(each.participant_id, each.last) for each in self.rulings if each.kind == Ruling.Kind.RESET}
        return Lineup(
            tuple(
                Stay(s.place, s.first_game, s.last_game, (s.participant_id, s.last_game) in resets) for s in self.seats
            )
        )

    @cached_property
    def written(self) -> WrittenSheet:
        rows: dict[int | None, int] = {game.pk: row for row, game in enumerate(self.games) if game.pk}
        misdeals = [ruling for ruling in self.rulings if ruling.kind == Ruling.Kind.MISDEAL]
        return WrittenSheet(
            self.sheet.size,
            tuple(game.written for game in self.games),
            self.sheet.games_complete,
            self.foot,
            stays=() if self.lineup.is_steady else self.lineup.stays,
            copy=copy_from_data(self.sheet.second_copy),
            ruled=tuple(self._ruled_games(rows)),
            misdealt=frozenset(number for each in misdeals for number in range(each.first or 0, each.void_from or 0)),
            decisions=tuple(
                written.Decision(rows.get(each.game_id), each.basis, each.choice, each.reason)
                for each in self.decisions
                if each.game_id is None or each.game_id in rows
            ),
        )

    @cached_property
    def scored(self) -> ScoredSheet:
        return score_sheet(self.written, self.sheet.tournament.scoring)

    @property
    def stake(self) -> Stake | None:
        outside = frozenset(column for column, seat in enumerate(self.seats) if seat.out_of_stake)
        return self.sheet.tournament.stake_of(self.sheet.stake_cents, outside)

    @property
    def is_blank(self) -> bool:
        return not self.visible_games and self.foot is None

    def seat_at(self, place: int, number: int) -> Seat | None:
        column = self.lineup.columns(number).get(place)
        return None if column is None else self.seats[column]

    def foot_figures(self, place: int, number: int) -> list[int] | None:
        column = self.lineup.columns(number).get(place)
        return list(astuple(self.foot.tallies[column])) if self.foot and column is not None else None

    def paper(self, *, with_rulings: bool = True) -> PaperSheet:
        sheet, tournament = self.sheet, self.sheet.tournament
        status = Status(
            missing=((sheet.series.number, sheet.table),) * (sheet.state == Sheet.State.OPEN),
            unchecked=int(tournament.checking and sheet.state == Sheet.State.ENTERED),
            checking=tournament.checking,
        )
        names = tuple(seat.participant.player.name for seat in self.seats)
        rulings = [remark(each) for each in rulings_on(sheet) if not each.withdrawn_at] if with_rulings else []
        head = heading(tournament, title_of(sheet), status)
        return PaperSheet(head, names, self.scored, self.stake, list(self._void_games()), rulings)

    def _ruled_games(self, rows: dict[int | None, int]) -> Iterator[RuledGame]:
        for index, each in enumerate(self.rulings):
            if each.kind != Ruling.Kind.GAME or not each.first:
                continue
            if any(each.first in later.void for later in self.rulings[index + 1 :]):
                continue
            holds = each.foot is not None and each.foot == self.foot_figures(each.place or 0, each.first)
            instead_of = each.instead_of if holds else None
            yield RuledGame(each.first, each.place, each.amount, rows.get(each.game_id), instead_of)

    def _void_games(self) -> Iterator[VoidGames]:
        for ruling in self.rulings:
            typed = [game for game in self.visible_games if game.voided_by_id == ruling.pk]
            before = sum(game.position < typed[0].position for game in self.games) if typed else ruling.void.start - 1
            if ruling.void and before <= len(self.games):
                untyped = (None,) * (len(ruling.void) - len(typed))
                yield VoidGames(before, ruling.void.start, (*(game.written for game in typed), *untyped))


def title_of(sheet: Sheet) -> str:
    return _("Score sheet") if sheet.tournament.is_quick else sheet_name(sheet.series.number, sheet.table)


def all_sheets() -> QuerySet[Sheet]:
    return Sheet.objects.select_related("series__tournament")


def content_of(sheet: Sheet) -> SheetContent:
    """As the database has it now, whatever the age of `sheet`."""
    return read_content(all_sheets().get(pk=sheet.pk))


def read_content(fresh: Sheet) -> SheetContent:
    """For a sheet that was read a moment ago."""
    seats, rulings = fresh.seats.select_related("participant__player"), fresh.rulings.filter(withdrawn_at=None)
    return SheetContent(fresh, list(seats), list(fresh.games.all()), list(rulings), list(fresh.decisions.all()))


def contents_of(series: Series) -> list[SheetContent]:
    return contents_among(all_sheets().filter(series=series))


def contents_among(sheets: QuerySet[Sheet]) -> list[SheetContent]:
    seats = Prefetch("seats", Seat.objects.select_related("participant__player"))
    rulings = Prefetch("rulings", Ruling.objects.filter(withdrawn_at=None))
    return [
        SheetContent(s, list(s.seats.all()), list(s.games.all()), list(s.rulings.all()), list(s.decisions.all()))
        for s in sheets.prefetch_related(seats, "games", rulings, "decisions")
    ]
