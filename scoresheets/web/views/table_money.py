"""The money of one table: what it owes the box, and its own stake."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoresheets.queries.sheets import content_of
from scoresheets.services.payments import collect_table
from scoresheets.services.stakes import agree_stake
from scoresheets.web.forms.fields import StakeField
from scoresheets.web.lookups import actor, find_sheet, posted, seen_cents, series_url, sheet_context, sheet_url


class StakeForm(forms.Form):
    stake_cents = StakeField()


@require_POST
def pay(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    sheet = find_sheet(slug, series, table)
    collect_table(sheet, seen=seen_cents(request), by=actor(request))
    if "typing" in request.POST:
        return redirect(f"{series_url(sheet.series, 'totals')}?saved={table}")
    return redirect(sheet_url(sheet))


def stake(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    content = content_of(find_sheet(slug, series, table))
    form = StakeForm(posted(request), initial={"stake_cents": content.stake.cents_per_point if content.stake else ""})
    if form.is_valid():
        outside = [seat.pk for seat in content.seats if str(seat.pk) not in request.POST.getlist("seat")]
        agree_stake(content.sheet, form.cleaned_data["stake_cents"], outside, by=actor(request))
        return redirect(sheet_url(content.sheet))
    return render(request, "cash/table_stake.html", sheet_context(content) | {"form": form})
