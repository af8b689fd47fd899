"""A table to be read from a step away: large type when it is short, two panels a page when it is long."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scoresheets.pdf.fonts import BOLD, REGULAR, text_width, wrap
from scoresheets.pdf.pages import STRIPE
from scoresheets.pdf.printouts.pen import HEAVY, HEIGHT, LEADING, THIN, WIDTH, Align, Box, Pen
from scoresheets.pdf.printouts.phrases import page_name, when_and_where
from scoresheets.pdf.printouts.values import Event

_MARGIN, _GUTTER, _PADDING = 30, 16, 4
_ROOM = WIDTH - 2 * _MARGIN
_TOP, _BOTTOM = HEIGHT - _MARGIN, 44
_TITLES, _TITLE_SIZE, _REMARK = 18, 11, 32
_SIZES = (40, 34, 30, 26, 22, 19, 16)
_LEAST_TEXT = 9  # what a column of names should get, in multiples of the type size
_SPAN_WIDTH = 170

Row = tuple[str, ...]
Block = Sequence[Row]  # rows that stay together


@dataclass(frozen=True)
class Column:
    title: str
    align: Align = "right"  # columns set to the left hold names, and share what the figures leave
    font: str = REGULAR
    scale: float = 1


@dataclass(frozen=True)
class WallList:
    title: str
    columns: Sequence[Column]
    blocks: Sequence[Block]
    remark: str = ""
    span: Callable[[int, int], str] | None = None  # what a page covers, given its first and last block


def draw_wall_list(pen: Pen, event: Event, wall: WallList) -> None:
    layout = _choose_layout(wall)
    panels = layout.panels()
    pages = [panels[start : start + layout.across] for start in range(0, len(panels), layout.across)]
    for number, page in enumerate(pages, 1):
        _draw_head(pen, event, wall, wall.span(page[0][0], page[-1][-1]) if wall.span else "")
        for index, panel in enumerate(page):
            layout.draw(pen, _MARGIN + index * (layout.width + _GUTTER), panel)
        pen.write(Box(_MARGIN, _BOTTOM - 4, _ROOM - 110, 18), when_and_where(event), 11, align="left")
        pen.write(Box(WIDTH - _MARGIN - 100, _BOTTOM - 4, 100, 18), page_name(number, len(pages)), 11, align="right")
        pen.next_page()


def _draw_head(pen: Pen, event: Event, wall: WallList, span: str) -> None:
    pen.write(Box(_MARGIN, _TOP, _ROOM, 22), event.name, 15, align="left")
    pen.write(Box(_MARGIN, _TOP - 22, _ROOM - (_SPAN_WIDTH + 10) * bool(span), 36), wall.title, 26, BOLD, "left")
    pen.write(Box(WIDTH - _MARGIN - _SPAN_WIDTH, _TOP - 22, _SPAN_WIDTH, 36), span, 26, BOLD, "right")
    pen.write(Box(_MARGIN, _TOP - 58, _ROOM, _REMARK), wall.remark, 16, align="left")


class _Layout:
    def __init__(self, wall: WallList, size: float, across: int) -> None:
        self.wall, self.size, self.across = wall, size, across
        self.top = _TOP - 62 - _REMARK * bool(wall.remark)
        self.room = self.top - _TITLES - _BOTTOM
        self.width = (_ROOM - _GUTTER * (across - 1)) / across
        self.air = size * 0.1  # above and below each block
        needs = {index: self._need(index) for index, column in enumerate(wall.columns) if column.align != "left"}
        scales = sum(column.scale for column in wall.columns if column.align == "left")
        share = (self.width - sum(needs.values())) / scales
        self.widths = [needs.get(index, share * column.scale) for index, column in enumerate(wall.columns)]
        self._row_heights: dict[Row, list[float]] = {}
        self.roomy = share >= _LEAST_TEXT * size

    def block_heights(self) -> list[float]:
        return [self._block_height(block) for block in self.wall.blocks]

    def panels(self) -> list[list[int]]:
        panels: list[list[int]] = []
        free = 0.0
        for index, height in enumerate(self.block_heights()):
            if height > free:
                panels.append([])
                free = self.room
            panels[-1].append(index)
            free -= height
        return panels

    def fits_one_panel(self) -> bool:
        # Counting comes first, to spare a long list the measuring.
        return len(self.wall.blocks) * self.size < self.room and sum(self.block_heights()) <= self.room

    def spread(self) -> None:
        """A short list takes more of its page. Half of what is free, so that it still fits."""
        free = self.room - sum(self.block_heights())
        self.air += min(free / len(self.wall.blocks) / 4, self.size)

    def draw(self, pen: Pen, left: float, panel: Sequence[int]) -> None:
        for column, box in self._cells(left, self.top):
            pen.write(box, column.title, _TITLE_SIZE, BOLD, column.align)
        y, cells = self.top - _TITLES, self._cells(left, self.top)
        for position, index in enumerate(panel):
            block = self.wall.blocks[index]
            if position % 2:
                pen.shade(Box(left, y, self.width, self._block_height(block)), STRIPE)
            pen.line(left, y, left + self.width, y, THIN if position else HEAVY)
            y -= self.air
            for row in block:
                heights = self._heights(row)
                for (column, box), text, height in zip(cells, row, heights, strict=True):
                    pen.write(
                        Box(box.left, y, box.width, height), text, self.size * column.scale, column.font, column.align
                    )
                y -= max(heights)
            y -= self.air
        pen.line(left, y, left + self.width, y)

    def _cells(self, left: float, top: float) -> list[tuple[Column, Box]]:
        return [
            (column, Box(left + sum(self.widths[:index]), top, self.widths[index], _TITLES).narrowed(_PADDING))
            for index, column in enumerate(self.wall.columns)
        ]

    def _need(self, index: int) -> float:
        column = self.wall.columns[index]
        texts = {row[index] for block in self.wall.blocks for row in block}
        widest = max(text_width(text, column.font, self.size * column.scale) for text in texts)
        return max(widest, text_width(column.title, BOLD, _TITLE_SIZE)) + 2 * _PADDING + self.size / 4

    def _heights(self, row: Row) -> list[float]:
        """Each cell has its own, so that figures stand beside the first line of a long name."""
        if row in self._row_heights:
            return self._row_heights[row]
        heights = self._row_heights[row] = []
        for column, width, text in zip(self.wall.columns, self.widths, row, strict=True):
            lines = wrap(text, column.font, self.size * column.scale, width - 2 * _PADDING)
            heights.append(self.size * (1.15 + (len(lines) - 1) * column.scale * LEADING))
        return heights

    def _block_height(self, block: Block) -> float:
        return sum(max(self._heights(row)) for row in block) + 2 * self.air


def _choose_layout(wall: WallList) -> _Layout:
    for size in _SIZES:
        if (single := _Layout(wall, size, 1)).roomy and single.fits_one_panel():
            single.spread()
            return single
    double = _Layout(wall, _SIZES[-1], 2)
    return double if double.roomy and max(double.block_heights()) <= double.room else single
