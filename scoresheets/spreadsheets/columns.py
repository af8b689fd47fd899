"""The columns of the three kinds of file, with the headings each goes by. The first is the German one."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from django.utils.translation import gettext as _

from scoresheets.names import PersonName
from scoresheets.refusals import Refusal
from scoresheets.spreadsheets.tables import Row, Table


class FileKind(StrEnum):
    PLAYERS = "players"
    TOTALS = "totals"
    GAMES = "games"


NAME_COLUMNS = ("name", "last_name", "last_name_first_name", "player")  # any of them can name a person
_PERSON_COLUMNS = {
    "name": ["Name", "Vor- und Nachname", "Vorname Name", "Vorname Nachname", "full name"],
    "player": ["Spieler", "Spielername", "Teilnehmer", "Alleinspieler", "declarer", "participant"],
    "first_name": ["Vorname", "given name"],
    "last_name": ["Nachname", "Familienname", "Zuname", "surname"],
    "last_name_first_name": ["Name, Vorname", "Nachname, Vorname"],
    "club": ["Verein", "Klub", "Skatverein", "Skatclub"],
    "team": ["Mannschaft"],
    "start_number": ["Startnummer", "Startnr", "start no"],
}
PLAYER_COLUMNS = _PERSON_COLUMNS | {
    "born": [
        "Geburtsdatum",
        "Geburtstag",
        "geboren",
        "geboren am",
        "geb",
        "geb. am",
        "Geb.-Datum",
        "Geb.-Dat.",
        "date of birth",
        "birth date",
        "birthday",
    ],
    "birth_year": ["Jahrgang", "Geburtsjahr", "Jg", "year of birth"],
    "gender": ["Geschlecht", "Geschl", "m/w", "w/m", "m/w/d", "sex"],
}
RESULT_COLUMNS = _PERSON_COLUMNS | {
    "sheet": ["Liste", "Spielliste"],
    "series": ["Serie"],
    "table": ["Tisch"],
    "seat": ["Platz", "Sitzplatz"],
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
ALL_COLUMNS = PLAYER_COLUMNS | RESULT_COLUMNS
_OF_A_GAME, _OF_A_FOOT = {"game", "base", "matadors", "with", "value", "plus"}, {"points", "lost", "total"}


def kind_of(keys: Collection[str]) -> FileKind:
    """One column alone does not make results: a list of members may well have "Punkte" or "Tisch"."""
    figures = (_OF_A_GAME | _OF_A_FOOT).intersection(keys)
    if not figures or len(figures | {"won", "seat", "table"}.intersection(keys)) < 2:
        return FileKind.PLAYERS
    return FileKind.GAMES if figures & _OF_A_GAME else FileKind.TOTALS


def is_totals_file(table: Table) -> bool:
    return not table.titles.keys() & _OF_A_GAME and bool(table.titles.keys() & _OF_A_FOOT)


def require(table: Table, *choices: Sequence[str]) -> None:
    """Each argument names columns of which the file must have one."""
    missing = [keys[0] for keys in choices if not table.titles.keys() & set(keys)]
    if missing:
        names = ", ".join(" / ".join([*ALL_COLUMNS[key][:1], key]) if key != "name" else "Name" for key in missing)
        raise Refusal(_("The header lacks these columns: %(names)s.") % {"names": names})


def name_column(row: Row) -> str:
    """Where a complaint about the name belongs."""
    return next((key for key in NAME_COLUMNS if key in row.titles), "name")


def read_name(row: Row) -> PersonName | None:
    """Beside a column for first names, "Name" holds the last name."""
    if both := row.text("last_name_first_name"):
        return PersonName.parse(both if "," in both else both.replace(" ", ",", 1))
    name = row.text("last_name") or row.text("name") or row.text("player")
    if first := row.text("first_name"):
        return PersonName(first, name) if name else PersonName("", first)
    if not name:
        return None
    if "last_name" in row.cells and (beside := row.text("name")):  # "Name" is the first name, or the whole one
        return PersonName(beside.removesuffix(f" {name}").removeprefix(f"{name}, "), name)
    return PersonName("", name) if "last_name" in row.cells else PersonName.parse(name)
