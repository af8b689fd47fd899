"""Embedded fonts: the built-in ones silently lack Polish, Czech, Turkish and Cyrillic letters."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import font_source_sans_pro
from django.utils.translation import get_language
from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"

rl_config.useA85 = 0  # a text encoding on top of the compression, which only costs time and size

for _name in (REGULAR, BOLD):
    registerFont(TTFont(_name, Path(font_source_sans_pro.font_directory, f"{_name}.ttf")))


def new_canvas(file: str | BytesIO, size: tuple[float, float]) -> Canvas:
    """Without an initial font of ours, every file would refer to Helvetica, which is not embedded."""
    return Canvas(file, pagesize=size, initialFontName=REGULAR, lang=get_language())  # type: ignore[arg-type]


@lru_cache(maxsize=50_000)  # a long list measures the same names and figures over and over
def _unit_width(text: str, font: str) -> float:
    return stringWidth(text, font, 1)


def text_width(text: str, font: str, size: float) -> float:
    return _unit_width(text, font) * size


def wrap(text: str, font: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. Nothing is cut off."""
    if text_width(text, font, size) <= width:
        return [text]
    lines = [""]
    for piece in _pieces(text, font, size, width):
        if lines[-1] and text_width((lines[-1] + piece).rstrip(), font, size) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def size_to_fit(text: str, font: str, size: float, width: float) -> float:
    return min(size, size * width / (text_width(text, font, size) or 1))


def _pieces(text: str, font: str, size: float, width: float) -> Iterator[str]:
    for word in text.replace(" ", " \0").replace("-", "-\0").split("\0"):
        yield from word if text_width(word.rstrip(), font, size) > width else [word]
