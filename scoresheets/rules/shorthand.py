"""A game typed on the number pad, in the paper's order: base, matadors, crosses, minus if lost, seat.

    1022      Hearts with 2, seat 2            2401/4   Grand without 1, Schneider, seat 4
    92-2      Diamonds with 2, lost, seat 2    +302     only the value: 30 for seat 2
    0         passed

No base or cross begins another and the seat is always the last digit, so spaces are free to use or leave out.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from scoresheets.rules.games import BASES, WRITTEN_BASES, Declaration, Kind, Level
from scoresheets.rules.written import WrittenGame

PASSED_KEY = "0"
WITHOUT_KEY = "0"
# A comma and the number of the paper's column. The two common crosses have a key of their own.
_COLUMN_KEYS = {level: f",{column}" for column, level in enumerate(Level, 1)}
LEVEL_KEYS = _COLUMN_KEYS | {Level.HAND: "*", Level.SCHNEIDER: "/"}
_LETTERS = {Level.HAND: "h", Level.SCHNEIDER: "s", Level.OUVERT: "o"}  # for laptops without a number pad
_LEVELS = {keys: level for table in (_COLUMN_KEYS, LEVEL_KEYS, _LETTERS) for level, keys in table.items()}
_CROSS = "|".join(map(re.escape, _LEVELS))
_GAME = re.compile(
    rf"(?P<base>{'|'.join(map(str, WRITTEN_BASES))})(?P<rest>[0-9]*)(?P<crosses>(?:{_CROSS})*)"
    r"(?:,|(?P<sign>[+-]?)(?P<seat>[0-9]?)(?P<late_sign>[+-]?))"
)
_VALUE = re.compile(r"(?P<sign>[+-])(?P<digits>[0-9]{0,4})")
LONGEST = 40


class Gap(StrEnum):
    """The first thing that keeps typed keys from being a game."""

    GAME = "game"
    MATADORS = "matadors"
    VALUE = "value"
    SEAT = "seat"
    NONSENSE = "nonsense"


@dataclass(frozen=True)
class Reading:
    game: WrittenGame  # as far as the keys go
    gap: Gap | None = None

    @classmethod
    def of(cls, game: WrittenGame) -> "Reading":
        if game.declaration and not game.declaration.matadors and game.declaration.kind != Kind.NULL:
            return cls(game, Gap.MATADORS)
        return cls(game, Gap.SEAT if game.seat is None else None)


def read_keys(typed: str) -> Reading:
    keys = "".join(typed.lower().split()).replace(".", ",").replace("−", "-")
    if len(keys) > LONGEST:
        return Reading(WrittenGame(), Gap.NONSENSE)
    if keys == PASSED_KEY:
        return Reading(WrittenGame())
    if match := _VALUE.fullmatch(keys):
        return _read_value(match["sign"], match["digits"])
    if (match := _GAME.fullmatch(keys)) and not (match["sign"] and match["late_sign"]):
        return _read_game(match)
    begun = any(str(base).startswith(keys) for base in WRITTEN_BASES)
    return Reading(WrittenGame(), Gap.GAME if begun else Gap.NONSENSE)


def _read_value(sign: str, digits: str) -> Reading:
    if len(digits) < 3:
        return Reading(WrittenGame(), Gap.VALUE if len(digits) < 2 else Gap.SEAT)
    return Reading(WrittenGame(int(digits[-1]), won=sign == "+", value=int(sign + digits[:-1])))


def _read_game(match: re.Match[str]) -> Reading:
    base = WRITTEN_BASES[int(match["base"])]
    digits, seat = match["rest"], match["seat"]
    # In "1022-" the sign was typed after the seat.
    ends_with_digits = not (match["crosses"] or seat or match[0].endswith(","))
    if ends_with_digits and len(digits.removeprefix(WITHOUT_KEY)) > (base.kind != Kind.NULL):
        digits, seat = digits[:-1], digits[-1]
    if not re.fullmatch(r"0?([1-9][0-9]?)?", digits):
        return Reading(WrittenGame(), Gap.NONSENSE)
    matadors = int(digits or 0) * (-1 if digits.startswith(WITHOUT_KEY) else 1)
    levels = base.levels | {_LEVELS[cross] for cross in re.findall(_CROSS, match["crosses"])}
    won = "-" not in (match["sign"], match["late_sign"])
    return Reading.of(WrittenGame(int(seat) if seat else None, Declaration(base.kind, matadors, levels), won))


def keys_for(game: WrittenGame) -> str:
    """The keys that give this game, spaced for reading."""
    if game.is_passed:
        return PASSED_KEY
    lost = game.won is False or (game.won is None and (game.value or 0) < 0)
    seat = str(game.seat or "")
    if game.declaration is None:
        return f"{'-' if lost else '+'}{abs(game.value)} {seat}".strip() if game.value else ""
    matadors = game.declaration.matadors
    parts = [
        str(BASES[game.declaration.kind]),
        f"{WITHOUT_KEY * (matadors < 0)}{abs(matadors) or ''}",
        *(keys for level, keys in LEVEL_KEYS.items() if level in game.declaration.levels),
        "-" * lost,
        seat,
    ]
    return " ".join(part for part in parts if part)
