"""Line charts as plain coordinates, for `charts/lines.html`. Lines differ in dashes too, so they print in grey."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, cycle
from math import ceil

from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from scoresheets.queries.careers import Record
from scoresheets.queries.sheets import SheetContent
from scoresheets.wording.figures import figure

WIDTH, HEIGHT = 1000, 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 790, 16, 286
_LABEL_HEIGHT, _LABEL_LENGTH = 20, 19
_PENS = [("#14513a", "none"), ("#a51d1d", "10 5"), ("#174a7c", "2 5"), ("#6f4a00", "12 4 2 4"), ("#1b211e", "5 5")]
FORM_SERIES, FORM_WINDOW = 60, 5


@dataclass(frozen=True)
class Curve:
    label: str
    values: Sequence[tuple[int, float]]  # step and height; only drawn, never ranked
    dots: bool = False


@dataclass(frozen=True)
class Stroke:
    label: str
    points: list[tuple[int, int]]
    dots: bool
    colour: str
    dashes: str
    label_y: int


@dataclass(frozen=True)
class Chart:
    title: str
    strokes: list[Stroke]
    levels: list[tuple[int, str]]  # where the grid lines are, and what they stand for
    marks: list[tuple[int, str]]  # along the bottom
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def running_totals(content: SheetContent) -> Chart | None:
    games = content.scored.games
    if len(games) < 2:
        return None
    curves = []
    for column, seat in enumerate(content.seats):
        points, values = 0, [(0, 0)]
        for step, game in enumerate(games, 1):
            points = game.tally.points if game.column == column and game.tally else points
            values.append((step, points))
        curves.append(Curve(f"{figure(points)} {Truncator(str(seat.participant)).chars(_LABEL_LENGTH)}", values))
    every = content.sheet.size * ceil(len(games) / content.sheet.size / 12)
    marks = [(step, str(game.number)) for step, game in enumerate(games, 1) if step % every == 0]
    return line_chart(_("Points after each game"), curves, marks)


def form(record: Record) -> Chart | None:
    if len(record.played) < 2:
        return None
    totals = [each.result.total for each in record.played]
    windows = [totals[max(end - FORM_WINDOW, 0) : end] for end in range(1, len(totals) + 1)]
    trend = [sum(window) / len(window) for window in windows]
    curves = [
        Curve(_("Average of the last %(count)d") % {"count": FORM_WINDOW}, list(enumerate(trend[-FORM_SERIES:]))),
        Curve(_("Each series"), list(enumerate(totals[-FORM_SERIES:])), dots=True),
    ]
    shown = list(enumerate(record.played[-FORM_SERIES:]))
    marks = [(step, date_format(each.tournament.date, "d.m.y")) for step, each in shown[:: ceil(len(shown) / 8)]]
    return line_chart(_("Form"), curves, marks)


def line_chart(title: str, curves: Sequence[Curve], marks: Sequence[tuple[int, str]]) -> Chart:
    heights = [0, *(height for curve in curves for _step, height in curve.values)]
    levels = _levels(min(heights), max(heights))
    steps = max(step for curve in curves for step, _height in curve.values)

    def x(step: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * step / steps)

    def y(height: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (height - levels[0]) / (levels[-1] - levels[0]))

    labels = _apart([y(curve.values[-1][1]) for curve in curves])
    strokes = [
        Stroke(curve.label, [(x(step), y(height)) for step, height in curve.values], curve.dots, *pen, label_y)
        for curve, pen, label_y in zip(curves, cycle(_PENS), labels)
    ]
    return Chart(title, strokes, [(y(each), figure(each)) for each in levels], [(x(at), text) for at, text in marks])


def _levels(lowest: float, highest: float) -> range:
    """At least two round figures that enclose these."""
    step = next(s for power in count(1) for each in (1, 2, 5) if highest - lowest <= 6 * (s := each * 10**power))
    first = int(lowest // step)
    return range(first * step, max(ceil(highest / step), first + 1) * step + 1, step)


def _apart(wanted: list[int]) -> list[int]:
    """Each label as near to the end of its line as it can be without covering another."""
    order, placed = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    free = _TOP
    for index in order:
        placed[index] = max(placed[index], free)
        free = placed[index] + _LABEL_HEIGHT
    free = _BOTTOM
    for index in reversed(order):
        placed[index] = min(placed[index], free)
        free = placed[index] - _LABEL_HEIGHT
    return placed
