"""The columns of a totals file that lie outside the foot: teams and rulings. Use inside `writing()`."""

from collections import Counter
from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.models import Participant, Ruling, Series, Sheet, TeamMember, Tournament
from scoresheets.names import identity_key
from scoresheets.queries.rulings import lots, sanctions, standing_rulings
from scoresheets.queries.sheets import all_sheets, content_of
from scoresheets.queries.standings import field_of
from scoresheets.refusals import Refusal
from scoresheets.rules.categories import TeamKind
from scoresheets.rules.ranking import Lot, tied_groups
from scoresheets.services.scoring import store_results
from scoresheets.spreadsheets.totals_file import FileSeat

Seats = Sequence[tuple[Series, Participant, FileSeat]]


def store_teams(tournament: Tournament, seats: Seats) -> None:
    teams = {identity_key(team.name): team for team in tournament.teams.filter(kind=TeamKind.TEAM)}
    stored = TeamMember.objects.filter(team__tournament=tournament, team__kind=TeamKind.TEAM)
    members = {(member.series_id, member.participant_id): member for member in stored}
    for series, participant, seat in seats:
        if not (key := identity_key(seat.team)):
            continue
        if key not in teams:
            teams[key] = tournament.teams.create(name=seat.team)
        member = members.get((series.pk, participant.pk)) or TeamMember(series=series, participant=participant)
        if member.team_id != teams[key].pk:
            member.team = teams[key]
            member.save()


def store_adjustments(tournament: Tournament, seats: Seats) -> None:
    """Books the difference, so that what a referee ruled stays on record."""
    booked, wanted = sanctions(tournament).points, Counter[tuple[Series, Participant]]()
    for series, participant, seat in seats:
        wanted[series, participant] += seat.adjustment
    # An export counts a total that the referee let stand among the adjustments.
    for sheet in all_sheets().filter(series__tournament=tournament, decisions__isnull=False).distinct():
        content = content_of(sheet)
        for stored, result in zip(content.seats, content.scored.results, strict=True):
            booked[stored.participant_id, sheet.series.number] += result.kept
    for (series, participant), points in wanted.items():
        if amount := points - booked[participant.pk, series.number]:
            if participant.seats.filter(sheet__series=series, sheet__state=Sheet.State.CHECKED).exists():
                message = _("The adjustment for %(name)s differs from a checked sheet. A referee can reopen the sheet.")
                raise Refusal(message % {"name": participant})
            tournament.rulings.create(
                kind=Ruling.Kind.ADJUSTMENT, participant=participant, series=series, amount=amount
            )


def store_zeros_and_exclusions(tournament: Tournament, seats: Seats) -> None:
    """A file can add these. Only a referee withdraws them."""
    ruled = sanctions(tournament)
    for series, participant, seat in seats:
        if seat.excluded and participant.pk not in ruled.excluded:
            ruled.excluded.add(participant.pk)
            tournament.rulings.create(kind=Ruling.Kind.EXCLUSION, participant=participant)
        if not seat.zero or (participant.pk, series.number) in ruled.zero:
            continue
        if seat.last is None:
            tournament.rulings.create(kind=Ruling.Kind.ZERO, participant=participant, series=series)
            continue
        for stay in participant.seats.filter(sheet__series=series, last_game=seat.last):
            if (participant.pk, stay.sheet_id, seat.last) not in ruled.reset:
                facts = {"participant": participant, "series": series, "sheet": stay.sheet, "last": seat.last}
                tournament.rulings.create(kind=Ruling.Kind.RESET, **facts)
                store_results(content_of(stay.sheet))


def store_lots(tournament: Tournament, seats: Seats) -> None:
    places = {participant.pk: seat.lot for _series, participant, seat in seats if seat.lot}
    if not places:
        return
    recorded = lots(tournament, None)
    for group in tied_groups(field_of(tournament).contenders()):
        drawn = {key: Lot(places[key], frozenset(group)) for key in group if key in places}
        if len(drawn) == len(group) > 1 and any(recorded.get(key) != lot for key, lot in drawn.items()):
            earlier = standing_rulings(tournament).filter(kind=Ruling.Kind.LOT, series=None, participant__in=group)
            earlier.update(withdrawn_at=timezone.now())
            for key, lot in drawn.items():
                tournament.rulings.create(kind=Ruling.Kind.LOT, participant_id=key, amount=lot.place, tied=group)
