"""Runs as a child process: a workbook on standard input, its worksheets as JSON on standard output.

calamine allocates a worksheet's whole rectangle and aborts Python if it cannot, which one far cell is enough for.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

MEMORY_BYTES = 2_000_000_000
MOST_CELLS = 10_000_000  # empty ones too: 40 columns at the limit of rows


def as_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def has_error_cells(content: bytes) -> bool:
    if not content.startswith(b"PK"):
        return False
    archive = ZipFile(BytesIO(content))
    return any(b' t="e"' in archive.read(part) for part in archive.namelist() if part.startswith("xl/worksheets/"))


def restore_error_cells(content: bytes, worksheets: dict[str, list[list[str]]]) -> None:
    """calamine hands out #DIV/0! as an empty cell, which would pass for "no" or for no adjustment."""
    from openpyxl import load_workbook  # too slow for every workbook

    for worksheet in load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets:
        for texts, cells in zip(worksheets[worksheet.title], worksheet.iter_rows(min_row=1, min_col=1), strict=False):
            for index, cell in enumerate(cells[: len(texts)]):
                if cell.data_type == "e":
                    texts[index] = str(cell.value)


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    most_rows = int(sys.argv[1])
    content = sys.stdin.buffer.read()
    workbook = CalamineWorkbook.from_filelike(BytesIO(content))
    worksheets = {}
    for name in workbook.sheet_names:
        worksheet = workbook.get_sheet_by_name(name)
        last_row, last_column = worksheet.end or (0, 0)
        if min(last_row, most_rows) * last_column > MOST_CELLS:
            sys.exit(1)
        rows = worksheet.to_python(skip_empty_area=False, nrows=most_rows)
        worksheets[name] = [[as_text(cell) for cell in row] for row in rows]
    if has_error_cells(content):
        restore_error_cells(content, worksheets)
    sys.stdout.write(json.dumps(worksheets))  # json.dump takes many times as long


if __name__ == "__main__":
    main()
