"""An import that is looked at first. The preview is the import itself, taken back, so the two cannot differ."""

from django.db import transaction
from django.utils.translation import gettext as _

from scoresheets.models import Tournament
from scoresheets.refusals import Stale
from scoresheets.services.actors import Actor
from scoresheets.services.import_reports import ImportReport
from scoresheets.services.importing import import_results
from scoresheets.services.importing_players import import_players
from scoresheets.services.writing import writing
from scoresheets.spreadsheets.players_file import PlayersFile
from scoresheets.spreadsheets.results_file import ResultsFile


def preview_import(tournament: Tournament, file: PlayersFile | ResultsFile, *, by: Actor) -> ImportReport:
    """The report's new rows do not exist afterwards: read their fields, and follow no relation that is not loaded."""
    with writing():
        report = _import(tournament, file, by)
        transaction.set_rollback(True)
        return report


def import_previewed(tournament: Tournament, file: PlayersFile | ResultsFile, *, seen: str, by: Actor) -> ImportReport:
    """`seen` is the preview's fingerprint. A repeated submit finds nothing left to do, and succeeds."""
    with writing():
        report = _import(tournament, file, by)
        if report.fingerprint != seen and (report.checked_in or report.updated or report.written):
            raise Stale(_("The tournament has changed since the preview, so nothing was imported. Look again."))
        return report


def _import(tournament: Tournament, file: PlayersFile | ResultsFile, by: Actor) -> ImportReport:
    if isinstance(file, PlayersFile):
        return import_players(tournament.slug, file, by=by)
    return import_results(tournament.slug, file, by=by)
