"""The value of one game, in both editions."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache


class Edition(StrEnum):
    CURRENT = "current"
    PRE1999 = "pre1999"


class Kind(StrEnum):
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"
    CLUBS = "clubs"
    GRAND = "grand"
    NULL = "null"


class Level(StrEnum):
    """In the order of the paper's columns, which is also the order players count them in."""

    HAND = "hand"
    SCHNEIDER = "schneider"
    SCHNEIDER_ANNOUNCED = "schneider_announced"
    SCHWARZ = "schwarz"
    SCHWARZ_ANNOUNCED = "schwarz_announced"
    OUVERT = "ouvert"


class Flaw(StrEnum):
    """Why a game cannot have been played."""

    NO_MATADORS = "no-matadors"
    TOO_MANY_MATADORS = "too-many-matadors"
    NULL_WITH_MATADORS = "null-with-matadors"
    NULL_WITH_LEVEL = "null-with-level"
    NULL_BELOW_BID = "null-below-bid"
    NO_SUCH_BID = "no-such-bid"


class ImpossibleGame(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


BASES = {Kind.DIAMONDS: 9, Kind.HEARTS: 10, Kind.SPADES: 11, Kind.CLUBS: 12, Kind.GRAND: 24, Kind.NULL: 23}
OLD_GRAND_OUVERT_BASE = 36
NULL_VALUES: dict[frozenset[Level], int] = {
    frozenset(): 23,
    frozenset({Level.HAND}): 35,
    frozenset({Level.OUVERT}): 46,
    frozenset({Level.HAND, Level.OUVERT}): 59,
}
HIGHEST_BID = 264
_IMPLIED = {
    Level.SCHNEIDER_ANNOUNCED: {Level.HAND, Level.SCHNEIDER},
    Level.SCHWARZ: {Level.SCHNEIDER},
    Level.SCHWARZ_ANNOUNCED: set(Level) - {Level.OUVERT},
    Level.OUVERT: set(Level),
}


@dataclass(frozen=True)
class Declaration:
    """A game as its crosses describe it. `matadors` is negative for "without", and 0 for Null."""

    kind: Kind
    matadors: int = 0
    levels: frozenset[Level] = frozenset()


# What may stand in the paper's base column. The last four name a level too.
WRITTEN_BASES = {
    **{base: Declaration(kind) for kind, base in BASES.items()},
    **{value: Declaration(Kind.NULL, levels=levels) for levels, value in NULL_VALUES.items()},
    OLD_GRAND_OUVERT_BASE: Declaration(Kind.GRAND, levels=frozenset({Level.OUVERT})),
}


@dataclass(frozen=True)
class GameValue:
    """What a game is worth, with every step that leads there."""

    declaration: Declaration
    levels: tuple[Level, ...]  # those that count, implied ones included
    base: int
    multiplier: int
    won: bool
    loss_factor: int
    overbid_value: int | None = None  # the multiple of the base that is lost instead of the game's own value

    @property
    def face_value(self) -> int:
        return self.base * self.multiplier

    @property
    def booked(self) -> int:
        return self.face_value if self.won else -self.loss_factor * (self.overbid_value or self.face_value)

    def overbid(self, bid: int) -> "GameValue":
        return replace(self, won=False, overbid_value=bid + -bid % self.base)


def most_matadors(kind: Kind) -> int:
    return {Kind.NULL: 0, Kind.GRAND: 4}.get(kind, 11)


def appraise(
    declaration: Declaration, *, won: bool, edition: Edition = Edition.CURRENT, bid: int | None = None
) -> GameValue:
    """Work out a game's value. A game below its bid is lost, whatever `won` says.

    Raises ImpossibleGame, which carries the reason.
    """
    if bid is not None and bid not in possible_bids():
        raise ImpossibleGame(Flaw.NO_SUCH_BID)
    value = _appraise_crosses(declaration, won, Edition(edition))
    if bid is None or bid <= value.face_value:
        return value
    if declaration.kind == Kind.NULL:
        raise ImpossibleGame(Flaw.NULL_BELOW_BID)
    return value.overbid(bid)


@cache
def _appraise_crosses(declaration: Declaration, won: bool, edition: Edition) -> GameValue:
    kind, matadors, levels = declaration.kind, abs(declaration.matadors), declaration.levels
    if kind == Kind.NULL:
        if matadors:
            raise ImpossibleGame(Flaw.NULL_WITH_MATADORS)
        if levels not in NULL_VALUES:
            raise ImpossibleGame(Flaw.NULL_WITH_LEVEL)
        base, multiplier = NULL_VALUES[levels], 1
    else:
        if not matadors:
            raise ImpossibleGame(Flaw.NO_MATADORS)
        if matadors > most_matadors(kind):
            raise ImpossibleGame(Flaw.TOO_MANY_MATADORS)
        base = BASES[kind]
        levels = levels.union(*(_IMPLIED.get(level, ()) for level in levels))
        if edition == Edition.PRE1999 and kind == Kind.GRAND and Level.OUVERT in levels:
            base, levels = OLD_GRAND_OUVERT_BASE, levels - {Level.OUVERT}
        multiplier = matadors + 1 + len(levels)
    loss_factor = 1 if edition == Edition.PRE1999 and Level.HAND in levels else 2
    return GameValue(declaration, tuple(lv for lv in Level if lv in levels), base, multiplier, won, loss_factor)


@cache
def _every_declaration() -> tuple[Declaration, ...]:
    crosses = [frozenset(list(Level)[:count]) for count in range(len(Level) + 1)]
    crosses += [frozenset({Level.SCHNEIDER}), frozenset({Level.SCHWARZ})]
    trump_games = (
        Declaration(kind, matadors, levels)
        for kind in Kind
        for matadors in range(1, most_matadors(kind) + 1)
        for levels in crosses
    )
    return (*trump_games, *(Declaration(Kind.NULL, levels=levels) for levels in NULL_VALUES))


@cache
def possible_bids() -> frozenset[int]:
    return frozenset(appraise(declaration, won=True).face_value for declaration in _every_declaration())


def overbid_losses(value: GameValue) -> range:
    """The sizes a loss of this game can take when it was overbid."""
    if value.declaration.kind == Kind.NULL:
        return range(0)
    step = value.loss_factor * value.base
    return range(step * (value.multiplier + 1), -value.overbid(HIGHEST_BID).booked + 1, step)


@cache
def possible_values(edition: Edition) -> frozenset[int]:
    """Every signed value that some game can be booked with."""
    values: set[int] = set()
    for declaration in _every_declaration():
        lost = appraise(declaration, won=False, edition=edition)
        values.update((lost.face_value, lost.booked), (-size for size in overbid_losses(lost)))
    return frozenset(values)
