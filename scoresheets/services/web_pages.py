"""Pages that leave the laptop as one file: they load nothing, and run no script."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from scoresheets.lists import Listing
from scoresheets.models import Player, Season, Tournament
from scoresheets.queries.accounts import installation
from scoresheets.queries.personal_data import personal_data
from scoresheets.queries.progress import progress_of
from scoresheets.queries.rankings import SINGLES, ranking, rankings_of
from scoresheets.queries.seasons import table_of
from scoresheets.wording.seasons import arithmetic, shortfall


def tournament_page(tournament: Tournament) -> bytes:
    """For the club's web site, so whoever wishes so goes by initials."""
    lists = [ranking(name, tournament, None, public=True) for name in rankings_of(tournament)]
    scored = [each.series for each in progress_of(tournament) if each.entered]
    folded = [ranking(SINGLES, tournament, series, public=True) for series in scored if len(scored) > 1]
    return _render("results", tournament.name, lists, folded=folded)


def season_page(season: Season) -> bytes:
    """For the club's web site, so whoever wishes so goes by initials."""
    table, unit = table_of(season, public=True), season.formula.unit
    calculations = [
        {
            "name": table.names[each.player],
            "reckoning": each.reckoning,
            "lines": table.lines(each),
            "arithmetic": arithmetic(each.reckoning, unit),
            "shortfall": shortfall(each.reckoning, unit),
        }
        for each in table.standings
    ]
    return _render("results", season.name, [table.listing()], calculations=calculations, season=season)


def personal_page(player: Player) -> bytes:
    lists = [each for each in personal_data(player).values() if each.rows]
    return _render("personal", _("Data stored about %(name)s") % {"name": player.name}, lists)


def _render(template: str, title: str, lists: Sequence[Listing], **more: object) -> bytes:
    frame = {"club": installation().club_name, "today": timezone.localdate(), "language": translation.get_language()}
    return render_to_string(f"web_pages/{template}.html", {"title": title, "lists": lists, **frame, **more}).encode()
