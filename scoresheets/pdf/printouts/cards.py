"""Start cards: where a player sits in each series, with boxes for their own record."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _

from scoresheets.pdf.fonts import BOLD
from scoresheets.pdf.printouts.pen import HEAVY, HEIGHT, THIN, WIDTH, Box, Pen
from scoresheets.pdf.printouts.phrases import when_and_where
from scoresheets.pdf.printouts.values import Event, Person, StartCards

_MARGIN, _PADDING = 12, 12  # together they keep clear of the edge that printers cannot reach
_ACROSS, _MOST_DOWN = 2, 4
_CARD_WIDTH, _ROOM = (WIDTH - 2 * _MARGIN) / _ACROSS, HEIGHT - 2 * _MARGIN
_INNER = _CARD_WIDTH - 2 * _PADDING
_HEAD, _TITLES, _NUMBER_WIDTH = 88, 14, 76
_LOWEST_ROW, _TALLEST_ROW = 19, 34
_EDGES = [_PADDING + _INNER * share / 100 for share in accumulate([0, 11, 14, 11, 19, 11, 11, 23])]


def draw_cards(pen: Pen, event: Event, part: StartCards) -> None:
    card = _Card(pen, event, part.series_count)
    per_page = _ACROSS * card.down
    for start in range(0, len(part.cards), per_page):
        cards = part.cards[start : start + per_page]
        for index, (person, places) in enumerate(cards):
            row, column = divmod(index, _ACROSS)
            bottom = HEIGHT - _MARGIN - (row + 1) * card.height
            with pen.moved(_MARGIN + column * _CARD_WIDTH, bottom):
                card.draw(person, places)
            if column == 0 and row + 1 < card.down:
                pen.dashes(0, bottom, WIDTH, bottom)
        pen.dashes(WIDTH / 2, HEIGHT, WIDTH / 2, bottom)
        pen.next_page()


class _Card:
    """Drawn from its lower left corner."""

    def __init__(self, pen: Pen, event: Event, series_count: int) -> None:
        self.pen, self.event, self.series_count = pen, event, series_count
        self.rows = series_count + (series_count != 1)  # one series needs no sum
        fixed = 2 * _PADDING + _HEAD + _TITLES
        self.down = min(int(_ROOM // (fixed + self.rows * _LOWEST_ROW)), _MOST_DOWN) or 1
        self.height = _ROOM / self.down
        self.row_height = min((self.height - fixed) / self.rows, _TALLEST_ROW)
        self.top = self.height - _PADDING
        self.rows_top = self.top - _HEAD - _TITLES

    def draw(self, person: Person, places: Mapping[int, tuple[int, int]]) -> None:
        pen, left, width = self.pen, _PADDING + _NUMBER_WIDTH + 6, _INNER - _NUMBER_WIDTH - 6
        pen.stamp(("card", self.series_count), self._draw_ruling)
        pen.write(Box(_PADDING, self.top - 43, _NUMBER_WIDTH, 42), str(person.start_number), 42, BOLD)
        pen.write(Box(left, self.top - 33, width, 31), person.name, 18, BOLD, "left")
        pen.write(Box(left, self.top - 65, width, 20), person.club, 11, align="left")
        for series in range(1, self.series_count + 1):
            for box, number in zip(self._cells(series)[1:], places.get(series, ()), strict=False):
                pen.write(box, str(number), 15, BOLD)

    def _cells(self, row: int) -> list[Box]:
        top = self.rows_top - (row - 1) * self.row_height
        return [Box(left, top, right - left, self.row_height).narrowed(2) for left, right in pairwise(_EDGES)]

    def _draw_ruling(self) -> None:
        pen, left, right = self.pen, _EDGES[0], _EDGES[-1]
        pen.write(Box(left, self.top, _INNER, 16), self.event.name, 12, BOLD, "left")
        pen.write(Box(left, self.top - 16, _INNER, 13), when_and_where(self.event), 9, align="left")
        pen.line(left, self.top - 31, right, self.top - 31)
        pen.write(Box(left, self.top - 34, _NUMBER_WIDTH, 10), _("Start no."), 9)
        titles = (_("Series"), _("Table"), _("Seat"), _("Points"), _("w."), _("l."), _("Total"))
        for box, title in zip(self._cells(1), titles, strict=True):
            pen.write(box._replace(top=self.rows_top + _TITLES, height=_TITLES), title, 9.5)
        for series in range(1, self.series_count + 1):
            pen.write(self._cells(series)[0], str(series), 13)
        if self.rows > self.series_count:
            pen.write(self._cells(self.rows)[0]._replace(width=_EDGES[3] - left - 4), _("Overall"), 12, BOLD)
        for row in range(self.rows + 1):
            y = self.rows_top - row * self.row_height
            pen.line(left, y, right, y, HEAVY if row in (0, self.series_count, self.rows) else THIN)
        for index, x in enumerate(_EDGES):
            rows = self.series_count if index in (1, 2) else self.rows
            pen.line(x, self.rows_top, x, self.rows_top - rows * self.row_height, HEAVY if index in (0, 3, 7) else THIN)
