from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoresheets.models import Team
from scoresheets.queries.participants import entrants_of
from scoresheets.queries.progress import progress_of
from scoresheets.queries.teams import counted_series, pair_name, rosters
from scoresheets.rules.categories import TeamKind
from scoresheets.services.actors import Right
from scoresheets.services.teams import choose_series, delete_team, save_team
from scoresheets.web.forms.fields import refusals_into
from scoresheets.web.forms.teams import TeamForm
from scoresheets.web.lookups import actor, find_tournament, posted
from scoresheets.wording.rankings import RANKINGS


def page(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, kind = find_tournament(slug), _kind(request)
    team = Team(tournament=tournament, kind=kind)
    form = TeamForm(posted(request, Right.ORGANISE), team)
    if form.is_valid():
        with refusals_into(form):
            save_team(team, form.cleaned_data["name"], form.members(), by=actor(request))
            messages.success(request, _("%(name)s has been saved.") % {"name": team})
            return _back(slug, kind)
    entrants = entrants_of(tournament)
    context = {
        "tournament": tournament,
        "kind": kind,
        "kinds": [(each, RANKINGS[each]) for each in TeamKind],
        "teams": [
            (each.team.pk, each.team.name or pair_name(each, entrants) or "–", each.names(entrants))
            for each in rosters(tournament, kind)
        ],
        "counted": counted_series(tournament, kind, None),
        "form": form,
        "labels": form.labels,
    }
    return render(request, "teams/index.html", context)


def change(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    by, tournament = actor(request, Right.ORGANISE), find_tournament(slug)
    team, progress = get_object_or_404(tournament.teams, pk=pk), progress_of(tournament)
    coming = next((each for each in progress if not each.entered), progress[-1]).series
    form = TeamForm(posted(request), team, coming.number)
    if form.is_valid():
        with refusals_into(form):
            data = form.cleaned_data
            save_team(team, data["name"], form.members(), from_series=data["from_series"], by=by)
            messages.success(request, _("%(name)s has been saved.") % {"name": team})
            return _back(slug, team.kind)
    context = {"tournament": tournament, "team": team, "form": form, "labels": form.labels}
    return render(request, "teams/edit.html", context)


@require_POST
def delete(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    team = get_object_or_404(find_tournament(slug).teams, pk=pk)
    delete_team(team, by=actor(request))
    return _back(slug, team.kind)


@require_POST
def count_series(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, kind, ticked = find_tournament(slug), _kind(request), request.POST.getlist("series")
    numbers = [each.number for each in tournament.series.all() if str(each.number) in ticked]
    choose_series(tournament, kind, numbers, by=actor(request))
    messages.success(request, _("Saved."))
    return _back(slug, kind)


def _kind(request: HttpRequest) -> TeamKind:
    if (kind := request.GET.get("kind", TeamKind.TEAM)) not in list(TeamKind):
        raise Http404
    return TeamKind(kind)


def _back(slug: str, kind: str) -> HttpResponse:
    return redirect(reverse("teams", args=[slug], query={"kind": kind}))
