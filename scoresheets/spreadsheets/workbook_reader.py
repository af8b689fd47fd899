"""Runs as a child process: a workbook on standard input, its worksheets as JSON on standard output.

calamine allocates a worksheet's whole rectangle and aborts Python if it cannot, which one far cell is enough for.
It also hands out #DIV/0! as an empty cell, which would pass for "no" or for no adjustment.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineWorkbook

MEMORY_BYTES = 2_000_000_000
MOST_CELLS = 10_000_000  # empty ones too: 40 columns at the limit of rows
_ZIP = b"PK"

Worksheets = dict[str, list[list[str]]]


def as_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def with_ods_errors_as_text(content: bytes) -> bytes:
    """LibreOffice gives an error cell an empty value beside the text that it shows."""
    if not content.startswith(_ZIP) or "content.xml" not in (archive := ZipFile(BytesIO(content))).namelist():
        return content
    with ZipFile(rewritten := BytesIO(), "w") as copy:
        for part in archive.namelist():
            copy.writestr(part, archive.read(part).replace(b' office:string-value="" calcext:value-type="error"', b""))
    return rewritten.getvalue()


def restore_xlsx_errors(content: bytes, worksheets: Worksheets) -> None:
    archive = ZipFile(BytesIO(content))
    if not any(b' t="e"' in archive.read(part) for part in archive.namelist() if part.startswith("xl/worksheets/")):
        return
    from openpyxl import load_workbook  # too slow for every workbook

    for worksheet in load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets:
        for texts, cells in zip(worksheets[worksheet.title], worksheet.iter_rows(min_row=1, min_col=1), strict=False):
            for index, cell in enumerate(cells[: len(texts)]):
                if cell.data_type == "e":
                    texts[index] = str(cell.value)


def restore_xls_errors(content: bytes, worksheets: Worksheets) -> None:
    for worksheet in xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=sys.stderr):
        for texts, cells in zip(worksheets[worksheet.name], worksheet, strict=False):
            for index, cell in enumerate(cells[: len(texts)]):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    texts[index] = xlrd.error_text_from_code[cell.value]


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    most_rows = int(sys.argv[1])
    content = sys.stdin.buffer.read()
    workbook = CalamineWorkbook.from_filelike(BytesIO(with_ods_errors_as_text(content)))
    worksheets = {}
    for name in workbook.sheet_names:
        worksheet = workbook.get_sheet_by_name(name)
        last_row, last_column = worksheet.end or (0, 0)
        if min(last_row, most_rows) * last_column > MOST_CELLS:
            sys.exit(1)
        rows = worksheet.to_python(skip_empty_area=False, nrows=most_rows)
        worksheets[name] = [[as_text(cell) for cell in row] for row in rows]
    if content.startswith(_ZIP):
        restore_xlsx_errors(content, worksheets)
    else:
        restore_xls_errors(content, worksheets)
    sys.stdout.write(json.dumps(worksheets))  # json.dump takes many times as long


if __name__ == "__main__":
    main()
