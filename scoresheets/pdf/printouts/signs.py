"""Table numbers, on a page that is folded across the middle and stood up like a tent."""

from django.utils.translation import gettext as _

from scoresheets.pdf.fonts import BOLD, size_to_fit
from scoresheets.pdf.printouts.pen import HEIGHT, WIDTH, Box, Pen
from scoresheets.pdf.printouts.values import Event, TableSigns

_ROOM = WIDTH - 80
_NUMBER_SIZE = 380


def draw_signs(pen: Pen, event: Event, part: TableSigns) -> None:
    for number in map(str, part.numbers):
        size = size_to_fit(number, BOLD, _NUMBER_SIZE, _ROOM - 1)
        for degrees in (0, 180):  # the fold is the top of both sides
            with pen.moved(WIDTH / 2, HEIGHT / 2, degrees):
                pen.write(Box(-_ROOM / 2, -22, _ROOM, 46), _("Table"), 44, BOLD)
                # Digits fill only two thirds of their box, so it may overlap its neighbours.
                pen.write(Box(-_ROOM / 2, -22, _ROOM, _NUMBER_SIZE), number, size, BOLD)
                pen.write(Box(-_ROOM / 2, -358, _ROOM, 36), event.name, 18)
        pen.dashes(0, HEIGHT / 2, WIDTH, HEIGHT / 2)
        pen.next_page()
