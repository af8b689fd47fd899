"""Paper for the hall. The PDF modules are imported where they are used: they would slow down every start."""

from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.models import Sheet
from scoresheets.pdf.printouts import values
from scoresheets.queries.accounts import installation
from scoresheets.queries.printouts import NEED_SEATING, Order, Paper, Printout
from scoresheets.queries.seating import seating_of
from scoresheets.refusals import Refusal
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.keys import club_identity, root_identity
from scoresheets.services.writing import writing
from scoresheets.wording.printouts import printout_title


def print_out(order: Order, root: str, *, by: Actor) -> bytes:
    """Sheets remember whom they were printed for. A printout that holds standings is signed by the club."""
    from scoresheets.pdf.printouts.bundle import render

    with writing():  # so that all parts show one moment
        require(by, Right.ISSUE)
        require_printable(order)
        parts = Printout(order, root).parts()
        if order.series and order.paper in (Paper.EVERYTHING, Paper.SHEETS):
            seating = seating_of(order.series).ids
            sheets = [each for each in order.series.sheets.all() if order.wants(each.table)]
            sheets = [sheet for sheet in sheets if sheet.printed_for != seating[sheet.table]]
            for sheet in sheets:
                sheet.printed_for = seating[sheet.table]
            Sheet.objects.bulk_update(sheets, ["printed_for"], batch_size=200)
    tournament, club = order.tournament, installation().club_name
    event = values.Event(tournament.name, tournament.date, tournament.place, club)
    pdf = render(event, printout_title(order.paper, order.series.number if order.series else None), parts)
    if not any(isinstance(part, values.PlainStandings) for part in parts):
        return pdf

    from scoresheets.pdf.signing import sign

    root_certificate = root_identity().certificate
    return sign(pdf, slot=None, name=club, at=timezone.localtime(), identity=club_identity(), root=root_certificate)


def require_printable(order: Order) -> None:
    if order.paper not in NEED_SEATING:
        return
    tables = list(order.series.sheets.values_list("table", flat=True)) if order.series else []
    if not tables:
        raise Refusal(_("There is no seating to print yet. Draw the series first, or print blank sheets."))
    if not any(map(order.wants, tables)):
        raise Refusal(
            _("This series has no such table. The last one is %(last)d.") % {"last": max(tables)}, field="tables"
        )
