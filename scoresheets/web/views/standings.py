"""Open to everyone once a tournament is published."""

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_tables2 import RequestConfig

from scoresheets.queries.standings import standings
from scoresheets.spreadsheets.export import to_json
from scoresheets.web.lookups import chosen_series, find_tournament
from scoresheets.web.tables.standings import StandingsTable


@login_not_required
def page(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(slug)
    if not (tournament.published or request.user.is_authenticated):
        return redirect_to_login(request.get_full_path())
    series, search = chosen_series(tournament, request.GET), request.GET.get("search", "").strip()
    listing = standings(tournament, series, public=not request.user.is_authenticated)
    table = StandingsTable(listing, search)
    RequestConfig(request, paginate={"per_page": 100}).configure(table)
    context = {"tournament": tournament, "chosen": series, "listing": listing, "table": table, "search": search}
    return render(request, "standings/page.html", context)


@login_not_required
def as_json(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(slug)
    if not (tournament.published or request.user.is_authenticated):
        return redirect_to_login(request.get_full_path())
    listing = standings(tournament, chosen_series(tournament, request.GET), public=not request.user.is_authenticated)
    return HttpResponse(to_json(listing), content_type="application/json")
