"""A link as a QR code."""

import re

import segno
from reportlab.pdfgen.canvas import Canvas

_QUIET = 4  # modules
_DARK_RUN = re.compile(b"\x01+")


def draw_qr(canvas: Canvas, link: str, right: float, top: float, side: float) -> None:
    """`side` includes the quiet zone to the left and below. Above and to the right, the page's margin serves."""
    # Choosing the best mask takes most of the time, and scanners read any.
    matrix = segno.make_qr(link, error="m", mask=2).matrix
    module = side / (len(matrix) + _QUIET)
    # Written as PDF operators, because reportlab formats numbers slowly. One path leaves no seams between rows.
    runs = (f"{run.start()} {y} {len(run[0])} 1 re" for y, row in enumerate(matrix) for run in _DARK_RUN.finditer(row))
    canvas.saveState()
    canvas.transform(module, 0, 0, -module, right - module * len(matrix), top)
    canvas.addLiteral(f"0 g {' '.join(runs)} f")
    canvas.restoreState()
