"""Every counted seat, table by table. Exported, this is a totals file that imports to the same standings."""

from django.utils.translation import gettext as _

from scoresheets.lists import Cell, Column, Listing
from scoresheets.models import Series, TeamMember, Tournament
from scoresheets.queries.progress import heading, status_of
from scoresheets.queries.rulings import adjustments, lots
from scoresheets.queries.standings import field_of, seats_of
from scoresheets.rules.ranking import rank


def results(tournament: Tournament, series: Series | None = None) -> Listing:
    everyone, adjusted = field_of(tournament, series), adjustments(tournament)
    drawn = {placing.key: placing.lot for placing in rank(everyone.contenders(), lots(tournament, series))}
    members = TeamMember.objects.filter(team__tournament=tournament)
    teams = {
        (key, number): team for key, number, team in members.values_list("participant", "series__number", "team__name")
    }
    address = ("sheet__series__number", "sheet__table", "place")
    figures = ("points", "won", "lost", "total", "sheet__written_passed", "sheet__written_played")
    seats = seats_of(tournament, series).exclude(total=None).order_by(*address)
    rows: list[dict[str, Cell]] = []
    for key, number, table, place, *values in seats.values_list("participant_id", *address, *figures):
        entrant = everyone.entrants[key]
        rows.append(
            {
                "series": number,
                "table": table,
                "seat": place,
                "start_number": entrant.start_number,
                "name": entrant.name,
                "club": entrant.club,
                "team": teams.get((key, number), ""),
                **dict(zip(("points", "won", "lost", "total", "passed", "played"), values, strict=True)),
                "adjustment": adjusted[key, number] or None,
                "lot": drawn.get(key),
            }
        )
    title = _("Results of series %(number)d") % {"number": series.number} if series else _("Results")
    head = heading(tournament, title, status_of(tournament, series))
    return Listing(head, _columns(), rows, grouped_by=("series", "table"))


def _columns() -> list[Column]:
    return [
        Column("series", _("Series")),
        Column("table", _("Table")),
        Column("seat", _("Seat")),
        Column("start_number", _("Start no.")),
        Column("name", _("Name"), numeric=False, strong=True),
        Column("club", _("Club"), numeric=False, optional=True),
        Column("team", _("Team"), numeric=False, optional=True),
        Column("points", _("Points")),
        Column("won", _("Won")),
        Column("lost", _("Lost")),
        Column("total", _("Total"), strong=True),
        Column("passed", _("Passed"), optional=True, detail=True),
        Column("played", _("Played"), optional=True, detail=True),
        Column("adjustment", _("Adjustment"), optional=True),
        Column("lot", _("Lot"), optional=True),
    ]
