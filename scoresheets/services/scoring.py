"""Stores what the rules compute. No other module writes a seat's result."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import timezone

from scoresheets.models import Seat, Series, Sheet
from scoresheets.queries.sheets import SheetContent, contents_of
from scoresheets.services.writing import renew_revision

Figures = tuple[int | None, ...]
_OF_THE_SHEET = ("state", "entered_at", "faults", "passed")
_FIGURES = ("points", "won", "lost", "total")


@dataclass(frozen=True)
class Discrepancy:
    sheet: Sheet
    place: int | None  # None: the sheet's open faults and passed deals
    stored: Figures
    computed: Figures


def take_results(content: SheetContent) -> list[Seat]:
    """Put the computed results on the sheet and its seats, unsaved. Returns the seats that changed."""
    sheet, changed = content.sheet, []
    for seat, _stored, computed in _differences(content):
        seat.points, seat.won, seat.lost, seat.total = computed
        changed.append(seat)
    sheet.faults, sheet.passed = _of_the_sheet(content)
    if not content.scored.counts:
        sheet.state, sheet.entered_at = Sheet.State.OPEN, None
    elif sheet.state == Sheet.State.OPEN:
        sheet.state, sheet.entered_at = Sheet.State.ENTERED, timezone.now()
    return changed


def store_results(content: SheetContent) -> bool:
    """Call inside `writing()`. Returns whether a figure changed."""
    sheet = content.sheet
    before = [getattr(sheet, name) for name in _OF_THE_SHEET]
    changed, was_open = take_results(content), before[0] == Sheet.State.OPEN
    if not (was_open and sheet.state == Sheet.State.OPEN):
        renew_revision()
    for seat in changed:
        seat.save(update_fields=_FIGURES)
    if before != [getattr(sheet, name) for name in _OF_THE_SHEET]:
        sheet.save(update_fields=_OF_THE_SHEET)
    return bool(changed)


def audit() -> Iterator[Discrepancy]:
    """Recompute every stored figure from what was entered."""
    for series in Series.objects.order_by("tournament", "number"):
        for content in contents_of(series):
            for seat, stored, computed in _differences(content):
                yield Discrepancy(content.sheet, seat.place, stored, computed)
            if (stored := (content.sheet.faults, content.sheet.passed)) != _of_the_sheet(content):
                yield Discrepancy(content.sheet, None, stored, _of_the_sheet(content))


def _of_the_sheet(content: SheetContent) -> tuple[int, int | None]:
    return len(content.scored.faults), content.scored.passed if content.scored.counts else None


def _differences(content: SheetContent) -> Iterator[tuple[Seat, Figures, Figures]]:
    scored = content.scored
    for seat, result in zip(content.seats, scored.results, strict=True):
        stored = tuple(getattr(seat, name) for name in _FIGURES)
        computed = tuple(getattr(result, name) if scored.counts else None for name in _FIGURES)
        if stored != computed:
            yield seat, stored, computed
