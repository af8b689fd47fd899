"""What stands on a paper sheet. Any of it may be wrong; checking it is other modules' work."""

from dataclasses import dataclass

from scoresheets.rules.games import Declaration
from scoresheets.rules.totals import Tally


@dataclass(frozen=True)
class WrittenGame:
    """One row. With nothing in it, it is a passed deal."""

    seat: int | None = None
    declaration: Declaration | None = None
    won: bool | None = None
    bid: int | None = None
    value: int | None = None
    running: int | None = None
    number: int | None = None  # None: one more than the row above
    unreadable: str = ""  # why the row could not be read, for the user

    @property
    def is_passed(self) -> bool:
        return self.seat is None and self.declaration is None and not self.value and not self.unreadable


@dataclass(frozen=True)
class WrittenFoot:
    tallies: tuple[Tally, ...]
    totals: tuple[int | None, ...]
    passed: int | None = None
    played: int | None = None


@dataclass(frozen=True)
class WrittenSheet:
    seats: int
    games: tuple[WrittenGame, ...] = ()
    games_complete: bool = False
    foot: WrittenFoot | None = None
