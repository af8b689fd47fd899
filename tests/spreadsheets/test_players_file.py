import datetime
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from scoresheets.names import PersonName
from scoresheets.refusals import Refusal
from scoresheets.rules.categories import Born
from scoresheets.spreadsheets.any_file import read_any, read_players
from scoresheets.spreadsheets.players_file import PlayersFile
from tests.programs import FIXTURES

PLAYERS = (FIXTURES / "sample-players.csv").read_text(encoding="utf-8")
HEADER = PLAYERS.splitlines()[0]


def content(file):
    return [(each.person, each.team, each.born, each.gender) for each in read_players(file).players]


def column(heading, *cells):
    return read_players("\n".join([f"Name;{heading}", *(f"Ina Ott;{cell}" for cell in cells)]).encode())


def workbook(**worksheets):
    book, file = Workbook(), BytesIO()
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    book.save(file)
    return file.getvalue()


SAVED_AS = {
    "commas": PLAYERS.replace(";", ",").encode(),
    "tabs in UTF-16": PLAYERS.replace(";", "\t").encode("utf-16"),
    "Windows": PLAYERS.replace("\n", "\r\n").encode("cp1252"),
    "title and empty rows": ("Teilnehmer\nHerbstskat, Altenburg\n\n" + PLAYERS.replace("\n3", "\n;;;\n\n3")).encode(),
    "stray spaces": PLAYERS.replace(";", " ; ").encode(),
    "last name first": PLAYERS.replace("Jürgen Behnke", "Behnke, Jürgen").encode(),
    "header repeated in capitals": PLAYERS.replace("\n3", f"\n{HEADER.upper()}\n3").encode(),
    "short dates and long genders": PLAYERS.replace("12.03.1960;w", "12.3.60;Weiblich").encode(),
    "dashes for nothing": PLAYERS.replace(";;;w", ";-;-;w").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(way):
    clean = content(PLAYERS.encode())
    assert clean[1][1:] == ("Erfundenau I", Born(1960, datetime.date(1960, 3, 12)), "female")
    assert content(SAVED_AS[way]) == clean


@pytest.mark.parametrize(
    "text",
    [
        "Name\nJürgen Behnke\nIna Ott",
        "Name\nBehnke, Jürgen\nOtt,Ina",
        'Name\n"Behnke, Jürgen"\n"Ott, Ina"',
        'Name,\n"Behnke, Jürgen",\nIna Ott,',
        "Name,Telefon\nJürgen Behnke,1\nIna Ott,2",
        "Spieler\n\nName\nBehnke, Jürgen\nNAME\nOtt, Ina",
        "Teilnehmer\nBehnke, Jürgen\nIna Ott",
        "Name, Vorname\nBehnke, Jürgen\nOtt, Ina",
        "Name, Vorname;Verein\nBehnke, Jürgen;\nOtt Ina;",
        "Name;Surname\nJürgen;Behnke\nIna Ott;Ott",
        "Verein:;SC Probe;Mannschaft:;1\nStartnr.;Name\n1;Jürgen Behnke\n2;Ina Ott\n3;\n4;",
        "Name;Vorname\nBehnke;Jürgen\nOtt;Ina",
    ],
)
def test_a_bare_list_of_names(text):
    names = [each.person.name for each in read_players(text.encode()).players]
    assert names == [PersonName("Jürgen", "Behnke"), PersonName("Ina", "Ott")]


def test_a_workbooks_dates_and_numbers():
    rows = [["Name", "Geburtsdatum", "Jahrgang", "Startnr."], ["Ina Ott", datetime.datetime(1960, 3, 12), 1960, 1549.0]]
    file = read_players(workbook(Alle=[*rows, ["Uwe Alt", None, 1949, "1.550"]], Gäste=[["Name"], ["Eva Gast"]]))
    assert [(each.born, each.person.start_number) for each in file.players] == [
        (Born(1960, datetime.date(1960, 3, 12)), 1549),
        (Born(1949), 1550),
    ]
    assert file.remarks == ["These worksheets were ignored: Gäste"]


def test_a_day_in_doubt_is_left_out_with_a_remark():
    file = column("born", "03/12/1960", "25/12/1960")
    assert [each.born for each in file.players] == [Born(1960), Born(1960, datetime.date(1960, 12, 25))]
    assert file.remarks[0].endswith("only the year of birth is kept. Rows: 2")


@pytest.mark.parametrize(
    ("cells", "genders"),
    [
        ("w F weiblich Dame Frau", "female " * 5),
        ("m H MÄNNLICH Herr male", "male " * 5),
        ("D H divers", "female male diverse"),
        ("m w d", "male female diverse"),
    ],
)
def test_genders(cells, genders):
    assert [each.gender for each in column("Geschlecht", *cells.split()).players] == genders.split()


REFUSED = {
    "Row 3, column “Geschlecht”: “D” can mean Dame or diverse": "Name;Geschlecht\nA B;m\nC D;D",
    "“Senior” is no gender": "Name;Geschlecht\nA B;Senior",
    "Row 2, column “Geboren”: “31.2.60” is no date": "Name;Geboren\nA B;31.2.60",
    "differs from the date of birth": "Name;Geboren;Jahrgang\nA B;1.2.60;1961",
    "Row 2, column “Spieler”: The name is missing": "Spieler;Verein\n;SC Probe",
    "“Stand: 3.10.2026” is no name": "Name\nA B\nStand: 3.10.2026",
    "“30 Teilnehmer” is no name": "Name\nA B\n30 Teilnehmer",
    "Row 2 opens a quotation mark": 'Name\n"Ina Ott\nUwe Alt\n',
    "Write “Name” above the names": "Ina Ott\nUwe Alt",
    "lacks these columns: Name": "Verein;Mannschaft\nA;B",
    "at most 5000 participants": "Name\n" + "A B\n" * 5001,
    "Read it with import_results": (FIXTURES / "sample-totals.csv").read_text(encoding="utf-8"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_players(REFUSED[cause].encode())


def test_the_kind_of_a_file_is_recognised():
    totals, games = (read_any((FIXTURES / f"sample-{kind}.csv").read_bytes()).sheets[0] for kind in ("totals", "games"))
    assert (bool(totals.foot), len(totals.games), games.foot, len(games.games)) == (True, 0, None, 8)
    members = read_any(b"Nr;Name;Punkte\n1;Ina Ott;1200\n")
    assert isinstance(members, PlayersFile)
    assert members.remarks == ["These columns were ignored: Nr, Punkte"]


@given(st.sampled_from(["", "Name\n", "Name;Geboren\nIna Ott;", PLAYERS]), st.text('0129./-,;Ddw "\n²'))
def test_any_text_gives_players_or_a_refusal(start, noise):
    try:
        outcome = read_players((start + noise).encode()).players
    except Refusal as refusal:
        outcome = str(refusal)
    assert outcome
