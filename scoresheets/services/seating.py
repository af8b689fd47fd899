"""Who sits at which table in a series."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from scoresheets.models import Game, Participant, Seat, Series, Sheet, Tournament
from scoresheets.queries.seating import seating_of
from scoresheets.queries.sheets import all_sheets, content_of
from scoresheets.refusals import Refusal, Stale
from scoresheets.rules.seating import TABLE_SIZES, draw_by_lot
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.scoring import store_results
from scoresheets.services.sheets import advance_version, require_unlocked, write_foot
from scoresheets.services.writing import writing

Seating = Mapping[int, Sequence[Participant]]  # by table number


def used_sheets(tournament: Tournament) -> QuerySet[Sheet]:
    """The sheets on which something has been entered."""
    games = Game.objects.filter(sheet=OuterRef("pk")).exclude(state=Game.State.REMOVED)
    return Sheet.objects.filter(~Q(state=Sheet.State.OPEN) | Exists(games), series__tournament=tournament)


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
            if sheet.table in used and len(people) != sheet.size:
                message = _("Table %(table)d has results for %(count)d players. Clear its sheet first.")
                raise Refusal(message % {"table": sheet.table, "count": sheet.size})
            if people:
                reseat(sheet, people, by=by)
            elif sheet.documents.exists():
                raise Refusal(
                    _("An issued list refers to table %(table)d, so it has to stay.") % {"table": sheet.table}
                )
            else:
                sheet.delete()
        for table in seating.keys() - current.ids.keys():
            open_sheet(series, table, seating[table])
        log(series.tournament, Action.SEATED, by=by, before=current.ids, after=seating_of(series).ids)


def open_sheet(series: Series, table: int, people: Sequence[Participant]) -> Sheet:
    sheet = Sheet.objects.create(series=series, table=table, size=len(people))
    _create_seats(sheet, people)
    return sheet


def reseat(sheet: Sheet, people: Sequence[Participant], *, by: Actor) -> None:
    """Put other people on a sheet. With another number of them, the sheet must be blank."""
    before, after = list(sheet.seats.values_list("participant_id", flat=True)), [each.pk for each in people]
    if before == after:
        return
    content = content_of(sheet)
    require_unlocked(content.sheet)
    foot = content.foot
    sheet.seats.all().delete()
    Sheet.objects.filter(pk=sheet.pk).update(size=len(people))
    _create_seats(sheet, people)
    write_foot(content_of(sheet), foot)
    store_results(content_of(sheet))
    advance_version(content.sheet, None)
    log(content.sheet, Action.SEATED, by=by, before={"seats": before}, after={"seats": after})


def _create_seats(sheet: Sheet, people: Sequence[Participant]) -> None:
    Seat.objects.bulk_create(Seat(sheet=sheet, place=place, participant=each) for place, each in enumerate(people, 1))


def _require_sound(seating: Seating) -> None:
    for table, people in seating.items():
        if len(people) not in TABLE_SIZES:
            raise Refusal(_("Table %(table)d needs 3, 4 or 5 players.") % {"table": table})
    for participant, seats in Counter(each for people in seating.values() for each in people).items():
        if seats > 1:
            raise Refusal(_("%(name)s has two seats in this series.") % {"name": participant})
