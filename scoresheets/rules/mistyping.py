"""Which single mistyped figure would make a written total come out."""

from collections.abc import Iterator
from dataclasses import replace

from scoresheets.rules.findings import Amendment, Part
from scoresheets.rules.totals import Scoring, Tally


def amended(tally: Tally, amendment: Amendment) -> Tally:
    if amendment.part == Part.SWAPPED:
        return Tally(tally.points, tally.lost, tally.won)
    return replace(tally, **{amendment.part.value: amendment.figure})


def suspects(tally: Tally, written: int, computed: int, scoring: Scoring) -> Iterator[Amendment]:
    """Any difference could lie in the points or the total, so those are named only if one slip of a finger does it."""
    surplus = written - computed
    if one_slip_apart(tally.points, tally.points + surplus):
        yield Amendment(Part.POINTS, tally.points + surplus)
    if scoring.per_own_game and surplus % scoring.per_own_game == 0:
        games = surplus // scoring.per_own_game
        if tally.won + games >= 0:
            yield Amendment(Part.WON, tally.won + games)
        if tally.lost - games >= 0:
            yield Amendment(Part.LOST, tally.lost - games)
        if games == 2 * (tally.lost - tally.won):
            yield Amendment(Part.SWAPPED)
    if one_slip_apart(written, computed):
        yield Amendment(Part.TOTAL, computed)


def one_slip_apart(one: int, other: int) -> bool:
    """A sign or digit too many or too few, one wrong digit, or two neighbours swapped."""
    short, long = sorted((str(one), str(other)), key=len)
    if len(short) < len(long):
        return any(long[:index] + long[index + 1 :] == short for index in range(len(long)))
    wrong = [index for index, (a, b) in enumerate(zip(short, long, strict=True)) if a != b]
    swapped = len(wrong) == 2 and wrong[1] == wrong[0] + 1 and sorted(short) == sorted(long)
    return (one < 0) == (other < 0) and (len(wrong) == 1 or swapped)
