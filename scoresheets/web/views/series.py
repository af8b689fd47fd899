from random import Random

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoresheets.queries.participants import participants_of
from scoresheets.queries.progress import progress_of
from scoresheets.queries.seating import seating_of, tables_of
from scoresheets.rules.seating import table_sizes
from scoresheets.services.actors import Right
from scoresheets.services.seating import draw_series, set_seating, used_sheets
from scoresheets.services.tournaments import add_series, remove_series
from scoresheets.web.forms.fields import refusals_into
from scoresheets.web.forms.participant_field import label_of
from scoresheets.web.forms.seating import SeatingForm
from scoresheets.web.lookups import actor, find_series, find_tournament, posted, series_url
from scoresheets.wording.seating import describe_tables


def series_page(request: HttpRequest, slug: str, series: int) -> HttpResponse:
    found = find_series(slug, series)
    tournament = found.tournament
    playing = participants_of(tournament).filter(is_playing=True)
    begun = set(used_sheets(tournament).filter(series=found).values_list("table", flat=True))
    context = {
        "tournament": tournament,
        "series": found,
        "progress": progress_of(tournament, found)[0],
        "tables": tables_of(found),
        "begun": begun,
        "unseated": playing.exclude(seats__sheet__series=found),
        "planned_tables": describe_tables(table_sizes(playing.count())),
        "removable": not begun and 1 < series == tournament.series.count(),
    }
    return render(request, "series/page.html", context)


@require_POST
def add(request: HttpRequest, slug: str, series: int) -> HttpResponse:
    if not series:
        raise Http404
    return redirect(series_url(add_series(find_tournament(slug), series, by=actor(request))))


@require_POST
def remove(request: HttpRequest, slug: str, series: int) -> HttpResponse:
    remove_series(find_series(slug, series), by=actor(request))
    return redirect("tournament", slug)


@require_POST
def draw(request: HttpRequest, slug: str, series: int) -> HttpResponse:
    draw_series(find_series(slug, series), Random(), again="again" in request.POST, by=actor(request))
    return redirect("series", slug, series)


def seating(request: HttpRequest, slug: str, series: int) -> HttpResponse:
    by, found = actor(request, Right.ORGANISE), find_series(slug, series)
    current = seating_of(found)
    form = SeatingForm(posted(request), list(participants_of(found.tournament)), current)
    if form.is_valid():
        with refusals_into(form):
            set_seating(found, form.seating, seen=request.POST.get("seen", ""), by=by)
            messages.success(request, _("The seating has been saved."))
            return redirect("series", slug, series)
    context = {
        "tournament": found.tournament,
        "series": found,
        "form": form,
        # A page with typing errors has not been told of another's change yet.
        "seen": request.POST.get("seen") if form.errors and not form.non_field_errors() else current.fingerprint,
        "labels": map(label_of, form.participants),
    }
    return render(request, "series/seating.html", context)
