from io import BytesIO
from zipfile import ZipFile

import pytest
import xlwt
from openpyxl import Workbook

from scoresheets.refusals import Refusal
from scoresheets.spreadsheets.any_file import read_players

ROWS = [[""], ["", "Name", "Verein", "Startnr.", "Notiz"], ["", "Ina Ott", "#N/A", "#DIV/0!", "#REF!"]]


def xlsx(file):
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0"  # the search for errors must not walk all the way there
    book.save(file)


def xls(file):
    book = xlwt.Workbook()
    worksheet = book.add_sheet("Alle")
    for number, row in enumerate(ROWS):
        for column, text in enumerate(row):
            if text.startswith("#"):
                worksheet.row(number).set_cell_error(column, text.replace("#N/A", "#N/A!"))
            elif text:
                worksheet.write(number, column, text)
    book.save(file)


def ods(file):
    def cell(text):
        error = ' office:string-value="" calcext:value-type="error"' * text.startswith("#")
        return f'<table:table-cell office:value-type="string"{error}><text:p>{text}</text:p></table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Alle">{rows}</table:table>')


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_formulas_error_is_neither_text_nor_an_empty_cell(save):
    save(file := BytesIO())
    with pytest.raises(Refusal) as refused:
        read_players(file.getvalue())
    assert refused.value.problems == [
        "Row 3, column “Startnr.”: “#DIV/0!” is not a whole number.",
        "Row 3, column “Verein”: “#N/A” is the error of a formula. Type the text in.",
    ]


@pytest.mark.parametrize("error", ["#NV", "#BEZUG!", "Err:502", "Fehler:502"])
def test_it_is_known_as_a_german_program_or_libreoffice_words_it(error):
    with pytest.raises(Refusal) as refused:
        read_players(f"Name;Verein\nIna Ott;{error}".encode())
    assert refused.value.problems == [f"Row 2, column “Verein”: “{error}” is the error of a formula. Type the text in."]
