"""The check-in, and what can be changed about a participant."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoresheets.models import Participant, Tournament
from scoresheets.queries.books import entry_accounts, owing_entry
from scoresheets.queries.check_in import Search, search_register
from scoresheets.queries.participants import (
    club_names,
    entrants_of,
    namesakes_of,
    participants_of,
    playing_of,
    register,
)
from scoresheets.queries.progress import latest_called, progress_of
from scoresheets.refusals import NotAllowed, Refusal
from scoresheets.rules import limits
from scoresheets.rules.seating import table_sizes
from scoresheets.services import participants
from scoresheets.services.actors import Actor, Right
from scoresheets.services.payments import agree_entry, collect_entry
from scoresheets.services.writing import writing
from scoresheets.web.forms.fees import EntryForm
from scoresheets.web.forms.fields import refusals_into
from scoresheets.web.forms.players import ParticipantForm
from scoresheets.web.lookups import actor, find_tournament, number_in, posted
from scoresheets.wording.figures import money
from scoresheets.wording.rankings import RANKINGS
from scoresheets.wording.seating import describe_tables

_MOST_TYPED = 3 * limits.NAME_LENGTH
_MOST_TO_TICK = 400


def page(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, typed, error = find_tournament(slug), request.POST.get("typed", "")[:_MOST_TYPED], ""
    fees = EntryForm(posted(request, Right.ORGANISE), tournament)
    search = search_register(tournament, typed) if typed.strip() else None
    paying = "paid" in request.POST if request.method == "POST" else "later" not in request.GET
    if search and fees.is_valid():
        try:
            if arrived := _admit(request, tournament, search, fees):
                query = {"arrived": arrived.pk} | ({"later": 1} if fees.fields and not paying else {})
                return redirect(reverse("participants", args=[slug], query=query))
        except NotAllowed:
            raise
        except Refusal as refusal:
            error = str(refusal)
    owing = owing_entry(tournament) if actor(request).may(Right.ORGANISE) else {}
    context = _choices(typed, search) | _roll(tournament, owing) | {"tournament": tournament, "error": error}
    if arrived := participants_of(tournament).filter(pk=number_in(request.GET, "arrived") or 0).first():
        account = entry_accounts(tournament, tournament.participants.filter(pk=arrived.pk))[arrived.pk]
        context |= {"arrived": arrived, "account": account.fees()}
    context |= {"asking": search and not error and not fees.errors, "fees": fees, "paying": paying}
    return render(request, "participants/index.html", context)


def suggestions(request: HttpRequest, slug: str) -> HttpResponse:
    actor(request, Right.ORGANISE)
    typed = request.GET.get("typed", "")[:_MOST_TYPED]
    search = search_register(find_tournament(slug), typed) if typed.strip() else None
    return render(request, "participants/choices.html", _choices(typed, search))


@require_POST
def tick(request: HttpRequest, slug: str) -> HttpResponse:
    ticked = set(request.POST.getlist("player"))
    players = sorted((each for each in register() if str(each.pk) in ticked), key=lambda each: each.sort_key)
    tournament, by = find_tournament(slug), actor(request)
    participants.enrol(tournament, players, by=by)
    if "paid" in request.POST:
        collect_entry(tournament, tournament.participants.filter(player__in=players), by=by)
    return redirect("participants", slug)


def change(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    by, participant = actor(request, Right.ORGANISE), _find(slug, pk)
    initial = {name: getattr(participant, name) for name in ("start_number", "club", "fixed_table")}
    form = ParticipantForm(posted(request), initial=initial | {"categories": participant.categories})
    fees = EntryForm(posted(request), participant.tournament, participant)
    if all([form.is_valid(), fees.is_valid()]):
        with refusals_into(form), writing():
            participants.change_participant(participant, **form.cleaned_data, by=by)
            agree_entry(participant, *fees.agreement(), by=by)
            return redirect("participants", slug)
    context = {"tournament": participant.tournament, "participant": participant, "form": form, "clubs": club_names()}
    return render(
        request, "participants/edit.html", context | {"fees": fees, "removable": not participant.seats.exists()}
    )


@require_POST
def set_playing(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    participant, playing = _find(slug, pk), request.POST.get("playing") == "yes"
    participants.set_playing(participant, playing, by=actor(request))
    said = _("%(name)s plays on.") if playing else _("%(name)s stops. Their results stay, and draws leave them out.")
    messages.success(request, said % {"name": participant})
    return redirect("participants", slug)


@require_POST
def remove(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    participant = _find(slug, pk)
    refund = participants.remove_participant(participant, by=actor(request))
    messages.success(request, _("%(name)s is no longer checked in.") % {"name": participant})
    if refund:
        messages.warning(request, _("Hand back %(amount)s.") % {"amount": money(refund)})
    return redirect("participants", slug)


def _find(slug: str, pk: int) -> Participant:
    return get_object_or_404(participants_of(find_tournament(slug)), pk=pk)


def _admit(request: HttpRequest, tournament: Tournament, search: Search, fees: EntryForm) -> Participant | None:
    """Checked in and paid, or neither. What was agreed beforehand with someone on the list is kept."""
    by = actor(request, Right.ORGANISE)
    with writing():
        participant = _check_in(request, tournament, search, by)
        if participant and fees.fields:
            cents, sides = fees.agreement()
            agreed = participant.entry_cents if cents in (None, fees.usual) else cents
            agree_entry(participant, agreed, [*sides, *(fee.pk for fee in participant.side_fees.all())], by=by)
            if "paid" in request.POST:
                collect_entry(tournament, tournament.participants.filter(pk=participant.pk), by=by)
        return participant


def _check_in(request: HttpRequest, tournament: Tournament, search: Search, by: Actor) -> Participant | None:
    """Nobody, where the user has to choose first."""
    if (namesakes := number_in(request.POST, "guest")) is not None:
        return participants.check_in_guest(tournament, search.name, search.club, namesakes=namesakes, by=by)
    if player := number_in(request.POST, "player") or (search.certain and search.certain.player):
        return participants.check_in(tournament, get_object_or_404(register(), pk=player), by=by)
    return participants.check_in_guest(tournament, search.name, search.club, by=by) if search.is_stranger else None


def _choices(typed: str, search: Search | None) -> dict[str, object]:
    return {"typed": typed, "search": search, "namesakes": namesakes_of(search.name).count() if search else 0}


def _roll(tournament: Tournament, owing: dict[int, int]) -> dict[str, object]:
    playing = set(playing_of(tournament).values_list("pk", flat=True))
    fixed = dict(tournament.participants.exclude(fixed_table=None).values_list("pk", "fixed_table"))
    words = {key: str(word) for key, word in RANKINGS.items()}
    rows = [
        (
            key,
            each,
            key in playing,
            fixed.get(key),
            owing.get(key),
            [word for name, word in words.items() if name in each.categories],
        )
        for key, each in reversed(entrants_of(tournament).items())
    ]
    outsiders = register().exclude(participations__tournament=tournament)
    if tournament.copied_from_id:
        outsiders = outsiders.filter(participations__tournament=tournament.copied_from_id)
    offered = list(outsiders[: _MOST_TO_TICK + 1])
    progress = progress_of(tournament)
    called = latest_called(progress)
    return {
        "rows": rows,
        "playing": len(playing),
        "tables": describe_tables(table_sizes(len(playing))),
        "outsiders": sorted(offered, key=lambda player: player.sort_key) if len(offered) <= _MOST_TO_TICK else [],
        "first_unseated": not progress[0].tables,
        "waiting": called if called and not called.entered else None,
        "unseated": called and playing_of(tournament).exclude(seats__sheet__series=called.series).count(),
    }
