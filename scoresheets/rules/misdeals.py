"""The wrong player dealt: which games are void, and who deals next."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoresheets.rules.dealing import Lineup
from scoresheets.rules.written import WrittenGame


@dataclass(frozen=True)
class Misdeal:
    standing: range  # wrongly dealt, but in closed rounds
    void: range
    next_dealer: int


def needs_declaration(lineup: Lineup, began: int, noticed: int) -> bool:
    """Whether it matters if the latest round has had a declaration, which closes the round before it."""
    return lineup.deal(began).round < lineup.deal(noticed).round


def judge_misdeal(lineup: Lineup, began: int, noticed: int, *, declared: bool = True, signed: bool = False) -> Misdeal:
    """`noticed` is the latest deal, finished or not. `declared`: a game of its round has been declared."""
    running = lineup.deal(noticed).round - (not declared)
    first = noticed + 1 if signed else max(began, lineup.first_of_round(max(running, 1)))
    return Misdeal(range(began, first), range(first, noticed + 1), lineup.deal(first).dealer)


def struck_rows(games: Sequence[WrittenGame], void: range) -> range:
    """Where a list holds void games and then their replay under the same numbers: the rows of the first attempt."""
    number, rows = 0, dict[int, int]()
    for row, game in enumerate(games):
        previous, number = number, number + 1 if game.number is None else game.number
        if number == void.start and number in rows and previous in void:
            return range(rows[number], row)
        rows[number] = row
    return range(0)
