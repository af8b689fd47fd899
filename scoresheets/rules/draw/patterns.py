"""Plans from algebra, for small fields in which a search seldom finds the few plans without a repeat meeting.

The players stand in four rows, and each table takes one from every row. From series to series each row is shifted by
another amount. With 4, 5, 7, 8, 11, 13 or 16 tables nobody meets twice in as many series as there are tables.
"""

from collections.abc import Sequence
from random import Random

from scoresheets.rules.draw.chance import shuffled
from scoresheets.rules.draw.field import Entry, Tables

# The polynomials that make GF(4), GF(8) and GF(16). Counting modulo an even number would bring rows back in step.
POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}


def patterned_plan(entries: Sequence[Entry], count: int, chance: Random) -> list[Tables]:
    """Needs at least nine players, so that all the empty seats fall in the last row."""
    width = -(-len(entries) // 4)
    keys = [entry.key for entry in _mates_together(entries, chance)]
    if width > 4 and any(entry.teams for entry in entries):
        # A team fits a column, which is a table of the unshifted series; that one is therefore played last.
        short = len(keys) - 3 * width
        places = [(row, column) for column in range(width) for row in range(4 if column < short else 3)]
    else:
        places = [divmod(index, width) for index in range(len(keys))]
    at = dict(zip(places, keys, strict=True))

    rounds = [
        [[(row, _shifted(column, row, step, width)) for row in range(4)] for column in range(width)]
        for step in [*shuffled(range(1, width), chance), 0]
    ]
    if len(keys) == 16:
        rounds.append([[(row, column) for column in range(4)] for row in range(4)])
    plan = []
    for index in range(count):
        tables = [[at[place] for place in table if place in at] for table in rounds[index % len(rounds)]]
        plan.append(dict(enumerate(sorted(shuffled(tables, chance), key=len, reverse=True), 1)))
    return plan


def _shifted(column: int, row: int, step: int, width: int) -> int:
    if width not in POLYNOMIALS:
        return (column + row * step) % width
    double = 2 * step if 2 * step < width else 2 * step ^ POLYNOMIALS[width]
    return column ^ (0, step, double, double ^ step)[row]


def _mates_together(entries: Sequence[Entry], chance: Random) -> list[Entry]:
    """In an order by chance, but with each team, or else each club, in one run and the longest runs first."""
    sizes: dict[int, int] = {}
    for entry in entries:
        for team in entry.teams:
            sizes[team] = sizes.get(team, 0) + 1
    runs: dict[tuple[int | None, int | None], list[Entry]] = {}
    for entry in shuffled(entries, chance):
        largest = max(sorted(entry.teams), key=sizes.__getitem__, default=None)
        runs.setdefault((largest, entry.club if largest is None else None), []).append(entry)
    ordered = sorted(runs, key=lambda run: (run[0] is None, run[1] is None, -len(runs[run])))
    return [entry for run in ordered for entry in runs[run]]
