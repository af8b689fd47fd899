"""The columns of a games file and of a totals file, with the headings each goes by."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scoresheets.names import PersonName
from scoresheets.refusals import Refusal
from scoresheets.spreadsheets.tables import Row, Table

RESULT_COLUMNS = {
    "sheet": ["Liste", "Spielliste"],
    "series": ["Serie"],
    "table": ["Tisch"],
    "seat": ["Platz", "Sitzplatz"],
    "name": [],
    "player": ["Spieler", "Alleinspieler", "declarer"],
    "first_name": ["Vorname"],
    "last_name": ["Nachname"],
    "club": ["Verein"],
    "won": ["gewonnen", "gew"],
    "passed": ["eingepasst", "eingepaßt"],
    # A games file
    "number": ["Nr", "Nummer", "no", "#", "Spielnummer", "Spiel-Nr"],
    "game": ["Spiel"],
    "base": ["Grundwert", "base value"],
    "matadors": ["Spitzen"],
    "with": ["mit"],
    "without": ["ohne"],
    "hand": [],
    "schneider": [],
    "schneider_announced": ["Schneider angesagt", "Schneider ang"],
    "schwarz": [],
    "schwarz_announced": ["Schwarz angesagt", "Schwarz ang"],
    "ouvert": ["offen"],
    "bid": ["Reizwert"],
    "value": ["Wert", "Spielwert"],
    "plus": ["+"],
    "minus": ["-", "−"],
    "running": ["Stand", "Spielstand", "running total"],
    # A totals file
    "team": ["Mannschaft"],
    "start_number": ["Startnummer", "Startnr", "start no"],
    "points": ["Spielpunkte", "Punkte"],
    "lost": ["verloren", "verl"],
    "total": ["Gesamt", "Endergebnis"],
    "played": ["gespielt"],
    "adjustment": ["Korrektur"],
    "lot": ["Los"],
    "zero": ["Nullwertung", "counts zero"],
    "excluded": ["ausgeschlossen"],
    "first_game": ["ab Spiel", "from game"],
    "last_game": ["bis Spiel", "to game"],
}


def is_totals_file(table: Table) -> bool:
    return not table.titles.keys() & {"game", "base", "matadors", "with", "value", "plus"} and bool(
        table.titles.keys() & {"points", "lost", "total"}
    )


def require(table: Table, *choices: Sequence[str]) -> None:
    """Each argument names columns of which the file must have one."""
    missing = [keys[0] for keys in choices if not table.titles.keys() & set(keys)]
    if missing:
        names = ", ".join(" / ".join([*RESULT_COLUMNS[key][:1], key]) for key in missing)
        raise Refusal(_("The header lacks these columns: %(names)s.") % {"names": names})


def read_name(row: Row) -> PersonName | None:
    """Beside a column for first names, "Name" holds the last name."""
    name = row.text("last_name") or row.text("name") or row.text("player")
    if first := row.text("first_name"):
        return PersonName(first, name) if name else PersonName("", first)
    if not name:
        return None
    return PersonName("", name) if "last_name" in row.cells else PersonName.parse(name)
