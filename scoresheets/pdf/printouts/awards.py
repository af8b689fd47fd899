"""Certificates for the winners, in black only."""

from django.utils.translation import gettext as _

from scoresheets.pdf.fonts import BOLD, REGULAR
from scoresheets.pdf.pages import INK
from scoresheets.pdf.printouts.pen import HEIGHT, WIDTH, Box, Pen
from scoresheets.pdf.printouts.phrases import when_and_where
from scoresheets.pdf.printouts.values import Awards, Event
from scoresheets.wording.figures import figure

_MARGIN, _MIDDLE = 76, WIDTH / 2


def draw_awards(pen: Pen, event: Event, part: Awards) -> None:
    for award in part.awards:
        _draw_frame(pen)
        for top, height, text, size, font in (
            (765, 38, event.club, 17, REGULAR),
            (715, 70, _("Certificate").upper(), 62, REGULAR),
            (600, 62, event.name, 26, BOLD),
            (520, 88, award.name, 40, BOLD),
            (428, 44, award.detail, 18, REGULAR),
            (368, 56, _("Place %(rank)d") % {"rank": award.rank}, 50, BOLD),
            (308, 40, award.list_title, 21, REGULAR),
            (268, 26, _("with %(total)s points") % {"total": figure(award.total)}, 18, REGULAR),
            (200, 34, when_and_where(event), 14, REGULAR),
            (102, 16, _("Director"), 12, REGULAR),
        ):
            pen.write(Box(_MARGIN, top, WIDTH - 2 * _MARGIN, height), text, size, font)
        pen.line(_MIDDLE - 110, 106, _MIDDLE + 110, 106, 0.7)
        pen.next_page()


def _draw_frame(pen: Pen) -> None:
    pen.canvas.setStrokeColor(INK)
    for inset, weight in ((34, 2.5), (41, 0.6)):
        pen.canvas.setLineWidth(weight)
        pen.canvas.rect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)
    with pen.moved(_MIDDLE, 625):
        for side in (-1, 1):
            pen.line(side * 16, 0, side * 130, 0, 0.7)
        with pen.moved(0, 0, 45):  # a diamond, as on the cards
            pen.shade(Box(-4.5, 4.5, 9, 9), INK)
