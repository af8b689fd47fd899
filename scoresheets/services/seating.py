"""Who sits at which table in a series."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from scoresheets.models import Game, Participant, Ruling, Seat, Series, Sheet, Tournament
from scoresheets.queries.seating import seating_of
from scoresheets.queries.sheets import all_sheets, content_of
from scoresheets.refusals import Refusal, Stale
from scoresheets.rules.dealing import Lineup
from scoresheets.rules.seating import TABLE_SIZES, draw_by_lot
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.new_sheets import draft_seats
from scoresheets.services.sheets import refereeing
from scoresheets.services.writing import writing

Seating = Mapping[int, Sequence[Participant]]  # by table number


def used_sheets(tournament: Tournament) -> QuerySet[Sheet]:
    """The sheets on which something has been entered or ruled."""
    games = Game.objects.filter(sheet=OuterRef("pk")).exclude(state=Game.State.REMOVED)
    rulings = Ruling.objects.filter(sheet=OuterRef("pk"), withdrawn_at=None)
    changes = Seat.objects.filter(Q(first_game__gt=1) | Q(last_game__isnull=False), sheet=OuterRef("pk"))
    used = ~Q(state=Sheet.State.OPEN) | Exists(games) | Exists(rulings) | Exists(changes)
    return Sheet.objects.filter(used, series__tournament=tournament)


def draw_series(series: Series, chance: Random, *, again: bool = False, by: Actor) -> None:
    """Seat everyone who plays, by lot. A seating is replaced only on request, and never with results on it."""
    with writing():
        require(by, Right.ORGANISE)
        if series.sheets.exists() and not again:
            return
        if used_sheets(series.tournament).filter(series=series).exists():
            raise Refusal(_("This series has results, so it cannot be drawn again."))
        tables = draw_by_lot(list(series.tournament.participants.filter(is_playing=True)), chance)
        if not tables:
            raise Refusal(_("A draw needs at least three participants."))
        set_seating(series, dict(enumerate(tables, 1)), by=by)


def set_seating(series: Series, seating: Seating, *, seen: str | None = None, by: Actor) -> None:
    """Make this the series' whole seating. Figures stay with their place. `seen` guards against a stale page."""
    with writing():
        require(by, Right.ORGANISE)
        _require_sound(seating)
        current = seating_of(series)
        if {table: [each.pk for each in people] for table, people in seating.items()} == current.ids:
            return
        if seen not in (None, current.fingerprint):
            raise Stale(_("Someone else has changed the seating in the meantime. Compare, then save again."))
        used = set(used_sheets(series.tournament).filter(series=series).values_list("table", flat=True))
        for sheet in all_sheets().filter(series=series):
            people = seating.get(sheet.table, [])
            if sheet.table in used and len(people) != len(current.ids[sheet.table]):
                message = _("Table %(table)d has results for %(count)d players. Clear its sheet first.")
                raise Refusal(message % {"table": sheet.table, "count": len(current.ids[sheet.table])})
            if people:
                reseat(sheet, people, by=by)
            elif sheet.documents.exists() or sheet.rulings.exists():
                raise Refusal(
                    _("An issued list or a ruling refers to table %(table)d, so it has to stay.")
                    % {"table": sheet.table}
                )
            else:
                sheet.delete()
        for table in seating.keys() - current.ids.keys():
            open_sheet(series, table, seating[table])
        log(series.tournament, Action.SEATED, by=by, before=current.ids, after=seating_of(series).ids)


def open_sheet(series: Series, table: int, people: Sequence[Participant]) -> Sheet:
    sheet = Sheet.objects.create(series=series, table=table, size=len(people))
    Seat.objects.bulk_create(draft_seats(sheet, people, Lineup.of(len(people))))
    return sheet


def reseat(sheet: Sheet, people: Sequence[Participant], lineup: Lineup | None = None, *, by: Actor) -> None:
    """Other people begin at this table, or fill all of `lineup`. With another number of them, it must be blank."""
    content = content_of(sheet)
    seats = [seat for seat in content.seats if lineup or seat.first_game == 1]
    before, after = [seat.participant_id for seat in seats], [each.pk for each in people]
    fits = len(before) == len(after) and lineup in (None, content.lineup)
    if fits and before == after:
        return
    with refereeing(sheet, version=None):
        if fits:
            for seat, participant in zip(seats, people, strict=True):
                seat.participant = participant
            Seat.objects.bulk_update(seats, ["participant"])
        else:
            lineup = lineup or Lineup.of(len(people))
            sheet.seats.all().delete()
            Seat.objects.bulk_create(draft_seats(sheet, people, lineup))
            Sheet.objects.filter(pk=sheet.pk).update(size=lineup.stays[-1].place)
        log(content.sheet, Action.SEATED, by=by, before={"seats": before}, after={"seats": after})


def _require_sound(seating: Seating) -> None:
    for table, people in seating.items():
        if len(people) not in TABLE_SIZES:
            raise Refusal(_("Table %(table)d needs 3, 4 or 5 players.") % {"table": table})
    for participant, seats in Counter(each for people in seating.values() for each in people).items():
        if seats > 1:
            raise Refusal(_("%(name)s has two seats in this series.") % {"name": participant})
