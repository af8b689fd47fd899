from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoresheets.queries.sheets import content_of
from scoresheets.services.checking import confirm_sheet, has_entered, reopen_sheet
from scoresheets.services.entry import clear_sheet
from scoresheets.web.lookups import actor, find_sheet, seen_version, sheet_url


def sheet_page(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    content = content_of(find_sheet(slug, series, table))
    sheet, paper = content.sheet, content.paper()
    context = {
        "tournament": sheet.tournament,
        "series": sheet.series,
        "sheet": sheet,
        "content": content,
        "paper": paper,
        "rows": paper.rows(),
        "own_entry": has_entered(sheet, actor(request)),
    }
    return render(request, "sheets/page.html", context)


@require_POST
def confirm(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    confirm_sheet(find_sheet(slug, series, table), version=seen_version(request), by=actor(request))
    messages.success(request, _("Table %(table)d is checked.") % {"table": table})
    return redirect("series", slug, series)


@require_POST
def reopen(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    sheet = find_sheet(slug, series, table)
    reopen_sheet(sheet, reason=request.POST.get("reason", ""), by=actor(request))
    return redirect(sheet_url(sheet))


@require_POST
def clear(request: HttpRequest, slug: str, series: int, table: int) -> HttpResponse:
    sheet = find_sheet(slug, series, table)
    clear_sheet(sheet, version=seen_version(request), by=actor(request))
    return redirect(sheet_url(sheet))
