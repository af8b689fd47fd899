"""Tells the three kinds of file apart by their header."""

from django.utils.translation import gettext as _

from scoresheets.refusals import Refusal
from scoresheets.spreadsheets.columns import (
    ALL_COLUMNS,
    NAME_COLUMNS,
    PLAYER_COLUMNS,
    RESULT_COLUMNS,
    FileKind,
    kind_of,
)
from scoresheets.spreadsheets.players_file import PlayersFile, players_in
from scoresheets.spreadsheets.results_file import ResultsFile, results_in
from scoresheets.spreadsheets.tables import find_worksheet


def read_any(content: bytes) -> PlayersFile | ResultsFile:
    worksheet = find_worksheet(content, ALL_COLUMNS, enough=NAME_COLUMNS)
    if kind_of(worksheet.has(ALL_COLUMNS)) == FileKind.PLAYERS:
        return players_in(worksheet.table(PLAYER_COLUMNS))
    return results_in(worksheet.table(RESULT_COLUMNS))


def read_players(content: bytes) -> PlayersFile:
    worksheet = find_worksheet(content, PLAYER_COLUMNS, enough=NAME_COLUMNS)
    if kind_of(worksheet.has(ALL_COLUMNS)) != FileKind.PLAYERS:
        raise Refusal(_("This file holds results. Read it with import_results, which checks its players in too."))
    return players_in(worksheet.table(PLAYER_COLUMNS))
