"""Runs as a child process: a workbook on standard input, its worksheets as JSON on standard output.

calamine allocates a worksheet's whole rectangle and aborts Python if it cannot, which one far cell is enough for.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook

MEMORY_BYTES = 2_000_000_000


def as_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    most_rows = int(sys.argv[1])
    workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    worksheets = {}
    for name in workbook.sheet_names:
        rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False, nrows=most_rows)
        worksheets[name] = [[as_text(cell) for cell in row] for row in rows]
    json.dump(worksheets, sys.stdout)


if __name__ == "__main__":
    main()
