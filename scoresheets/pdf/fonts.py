"""Embedded fonts: the built-in ones silently lack Polish, Czech, Turkish and Cyrillic letters."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import font_source_sans_pro
from django.utils.translation import get_language
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"

for _name in (REGULAR, BOLD):
    registerFont(TTFont(_name, Path(font_source_sans_pro.font_directory, f"{_name}.ttf")))


def new_canvas(file: str | BytesIO, size: tuple[float, float]) -> Canvas:
    """Without an initial font of ours, every file would refer to Helvetica, which is not embedded."""
    return Canvas(file, pagesize=size, initialFontName=REGULAR, lang=get_language())  # type: ignore[arg-type]


def wrap(text: str, font: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. Nothing is cut off."""
    if stringWidth(text, font, size) <= width:
        return [text]
    lines = [""]
    for piece in _pieces(text, font, size, width):
        if lines[-1] and stringWidth((lines[-1] + piece).rstrip(), font, size) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def size_to_fit(text: str, font: str, size: float, width: float) -> float:
    return min(size, size * width / (stringWidth(text, font, size) or 1))


def _pieces(text: str, font: str, size: float, width: float) -> Iterator[str]:
    for word in text.replace(" ", " \0").replace("-", "-\0").split("\0"):
        yield from word if stringWidth(word.rstrip(), font, size) > width else [word]
