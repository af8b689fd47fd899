from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoresheets.names import PersonName
from scoresheets.queries.participants import club_names, participants_of, register
from scoresheets.queries.progress import progress_of
from scoresheets.rules.seating import table_sizes
from scoresheets.services.actors import Right
from scoresheets.services.participants import change_participant, enrol, enrol_by_name, remove_participant
from scoresheets.web.forms.fields import refusals_into
from scoresheets.web.forms.players import EnrolForm, ParticipantForm
from scoresheets.web.lookups import actor, find_tournament, posted
from scoresheets.wording.seating import describe_tables


def page(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, by = find_tournament(slug), actor(request)
    outsiders = sorted(register().exclude(participations__tournament=tournament), key=lambda player: player.sort_key)
    if "ticked" in request.POST:
        ticked = set(request.POST.getlist("player"))
        enrol(tournament, [player for player in outsiders if str(player.pk) in ticked], by=by)
        return redirect("participants", slug)
    form = EnrolForm(posted(request))
    if form.is_valid():
        with refusals_into(form):
            new = enrol_by_name(
                tournament, PersonName.parse(form.cleaned_data["name"]), form.cleaned_data["club"], by=by
            )
            messages.success(
                request, _("%(name)s has start number %(number)d.") % {"name": new, "number": new.start_number}
            )
            return redirect("participants", slug)
    participants = list(participants_of(tournament))
    sizes = table_sizes(sum(each.is_playing for each in participants))
    context = {
        "tournament": tournament,
        "form": form,
        "participants": participants,
        "outsiders": outsiders,
        "clubs": club_names(),
        "tables": describe_tables(sizes),
        "unseated": next((each.series for each in progress_of(tournament) if not each.tables), None),
    }
    return render(request, "participants/index.html", context)


def change(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    by, tournament = actor(request, Right.ORGANISE), find_tournament(slug)
    participant = get_object_or_404(participants_of(tournament), pk=pk)
    form = ParticipantForm(
        posted(request), initial={name: getattr(participant, name) for name in ParticipantForm.base_fields}
    )
    if form.is_valid():
        with refusals_into(form):
            change_participant(participant, **form.cleaned_data, by=by)
            return redirect("participants", slug)
    context = {"tournament": tournament, "participant": participant, "form": form, "clubs": club_names()}
    return render(request, "participants/edit.html", context)


@require_POST
def remove(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    remove_participant(get_object_or_404(find_tournament(slug).participants, pk=pk), by=actor(request))
    return redirect("participants", slug)
