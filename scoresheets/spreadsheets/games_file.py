"""A games file: one row a game, any number of sheets."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from scoresheets.names import PersonName
from scoresheets.refusals import Refusal
from scoresheets.rules import limits
from scoresheets.rules.games import WRITTEN_BASES, Declaration, Kind, Level
from scoresheets.rules.written import WrittenGame
from scoresheets.spreadsheets.columns import is_totals_file, read_name, require
from scoresheets.spreadsheets.tables import Row, Table, parse_whole, word_key

_NAMES = {
    Kind.DIAMONDS: ["diamond", "Karo", "Schellen", "Schelle", "♦"],
    Kind.HEARTS: ["heart", "Herz", "Rot", "♥"],
    Kind.SPADES: ["spade", "Pik", "Grün", "♠"],
    Kind.CLUBS: ["club", "Kreuz", "Eichel", "♣"],
    Kind.GRAND: [],
    Kind.NULL: [],
}
_KINDS = {word_key(name): kind for kind, names in _NAMES.items() for name in (kind, *names)}
_PASSED = {word_key(name) for name in ("passed", "pass", "eingepasst", "gepasst", "-", "–", "0")}
_OUTCOMES = {"g": True, "gewonnen": True, "won": True, "v": False, "verloren": False, "lost": False}


@dataclass
class FileSheet:
    label: str
    address: tuple[int, int] | None  # series and table, where the file has those columns
    games: list[WrittenGame] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    names: list[PersonName | None] = field(default_factory=list)  # each game's declarer

    @property
    def seats(self) -> int:
        return 4 if any(game.seat == 4 for game in self.games) else 3


def read_games(table: Table) -> list[FileSheet]:
    """A row that cannot be read becomes a game that says so; its Row holds the problems."""
    if is_totals_file(table):
        raise Refusal(_("This is a totals file. A games file is needed here, with one row a game."))
    require(table, ["seat"], ["game", "base", "value", "plus"])
    sheets: dict[tuple[str, tuple[int, int] | None], FileSheet] = {}
    for row in table.rows:
        key = _sheet_of(row)
        sheet = sheets.setdefault(key, FileSheet(*key))
        if len(sheet.games) == limits.GAMES_PER_SHEET:
            message = _("Sheet %(sheet)s has more games than the limit of %(limit)d.")
            raise Refusal(message % {"sheet": sheet.label, "limit": limits.GAMES_PER_SHEET})
        sheet.rows.append(row)
        sheet.names.append(read_name(row))
        sheet.games.append(_read_game(row))
    return list(sheets.values())


def _sheet_of(row: Row) -> tuple[str, tuple[int, int] | None]:
    address = None
    if row.titles.keys() & {"series", "table"}:
        series = row.whole("series", 1, limits.SERIES, required=True) if "series" in row.titles else 1
        table = row.whole("table", 1, limits.TABLE_NUMBER, required=True) if "table" in row.titles else 1
        address = (series, table) if series and table else None
    elif "sheet" in row.titles and "sheet" not in row.cells:
        row.complain("sheet", _("Say in every row which sheet it belongs to."))
    label = row.text("sheet") or ("{}-{}".format(*address) if address else "?" if row.problems else "1")
    return label, address


def _read_game(row: Row) -> WrittenGame:
    number, seat = row.whole("number", 0, limits.TABLE_NUMBER), row.whole("seat") or None
    value, running, bid = _read_value(row), row.whole("running"), row.whole("bid") or None
    column = "base" if "base" in row.cells or "game" not in row.titles else "game"
    passed = word_key(row.cells.get(column, "")) in _PASSED or bool(row.cells.get("passed") and _marks_passed(row))
    declaration = None if passed and column not in row.cells else _read_declaration(row, column)
    won = _read_outcome(row)
    if row.problems:
        return WrittenGame(seat, value=value, running=running, number=number, unreadable=" ".join(row.problems))
    if declaration is None and not value and (passed or seat is None):
        return WrittenGame(number=number)
    return WrittenGame(seat, declaration, won, bid, value, running, number)


def _marks_passed(row: Row) -> bool:
    """The paper's column holds a cross, or counts the passed deals."""
    return bool(parse_whole(row.cells["passed"])) or row.yes("passed")


def _read_declaration(row: Row, column: str) -> Declaration | None:
    text = row.cells.get(column, "")
    matadors = _read_matadors(row)
    levels = frozenset(level for level in Level if row.yes(level))
    if not text or word_key(text) in _PASSED:
        return None
    if kind := _KINDS.get(word_key(text)):
        return Declaration(kind, matadors, levels)
    if base := WRITTEN_BASES.get(parse_whole(text) or 0):
        return Declaration(base.kind, matadors, levels | base.levels)
    cause = _("“%(text)s” is no game. Write Diamonds, Hearts, Spades, Clubs, Grand, Null, passed, or the base value.")
    row.complain(column, cause % row.quote(column))
    return None


def _read_matadors(row: Row) -> int:
    counts = {row.whole("matadors") or 0, row.whole("with", 0) or 0, -abs(row.whole("without") or 0)} - {0}
    if len(counts) > 1:
        row.complain("without", _("A game is either with or without matadors. Empty one of the cells."))
    return min(counts, default=0)


def _read_value(row: Row) -> int | None:
    value, plus, minus = row.whole("value"), row.whole("plus"), row.whole("minus")
    values = {value or 0, plus or 0, -abs(minus or 0)} - {0}
    if len(values) > 1:
        row.complain("minus", _("A game has one value, plus or minus. Empty one of the cells."))
    return min(values, default=None)


def _read_outcome(row: Row) -> bool | None:
    if text := row.cells.get("won", "").casefold():
        return _OUTCOMES[text] if text in _OUTCOMES else row.yes("won")
    # The paper's own way, as a second column of crosses.
    return False if row.cells.get("lost") and row.yes("lost") else None
