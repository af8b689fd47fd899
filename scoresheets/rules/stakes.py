"""What a table owes each other. Money is whole cents, a stake an exact fraction; every method sums to zero."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import cycle, islice
from math import ceil, floor
from unicodedata import normalize

from scoresheets.rules import limits
from scoresheets.rules.results import stretches
from scoresheets.rules.sheets import ScoredSheet
from scoresheets.rules.totals import SeatResult


class StakeOn(StrEnum):
    POINTS = "points"
    TOTALS = "totals"


class Settle(StrEnum):
    BALANCES = "balances"
    TOTALS = "totals"
    EACH_GAME = "each-game"


@dataclass(frozen=True)
class Stake:
    cents_per_point: Fraction
    on: StakeOn = StakeOn.POINTS
    method: Settle = Settle.BALANCES

    def __post_init__(self) -> None:
        if self.method == Settle.EACH_GAME and self.on != StakeOn.POINTS:
            raise ValueError("Settling each game applies to points only")


@dataclass(frozen=True)
class Transfer:
    payer: int
    payee: int
    cents: int


def parse_stake(text: str) -> Fraction:
    """Cents per point, typed as 1/10, ½, 0.5 or 0,5. Raises ValueError for anything else."""
    if re.search(r"\d\s*[¼-¾⅐-⅞]", text):  # "1½" would become 11/2 below
        raise ValueError(text)
    plain = normalize("NFKC", text).replace("⁄", "/").replace(",", ".").strip()
    if not re.fullmatch(r"\d{1,4} */ *[1-9]\d{0,3}|\d{1,4}|\d{0,4}\.\d{1,4}", plain):
        raise ValueError(text)
    if (stake := Fraction(plain.replace(" ", ""))) > limits.STAKE_CENTS:
        raise ValueError(text)
    return stake


def settle(sheet: ScoredSheet, stake: Stake) -> list[int] | None:
    """Cents for each column, positive for who receives. None where that needs single games and there are none."""
    lineup = sheet.written.lineup
    if lineup.is_steady and stake.method != Settle.EACH_GAME:
        return _settle_results(sheet.results, stake)
    if not sheet.from_games:
        return None
    # Everyone pays only for the games at which they sat at the table.
    cents = [0] * len(lineup.stays)
    for games, results in stretches(sheet.games, lineup, sheet.scoring):
        columns = list(results)
        if stake.method == Settle.EACH_GAME:
            played = [(columns.index(g.column) + 1, g.value) for g in games if g.column is not None and g.value]
            amounts = settle_each_game(played, len(columns), stake.cents_per_point)
        else:
            amounts = _settle_results(list(results.values()), stake)
        for column, amount in zip(columns, amounts, strict=True):
            cents[column] += amount
    return cents


def _settle_results(results: Sequence[SeatResult], stake: Stake) -> list[int]:
    figures = [result.points if stake.on == StakeOn.POINTS else result.total for result in results]
    method = settle_balances if stake.method == Settle.BALANCES else settle_totals
    return method(figures, stake.cents_per_point)


def settle_balances(figures: Sequence[int], stake: Fraction) -> list[int]:
    exact = [(len(figures) * own - sum(figures)) * stake for own in figures]
    cents = [floor(amount) for amount in exact]  # rounds debts up and winnings down
    winners = sorted((i for i, amount in enumerate(exact) if amount > 0), key=lambda i: cents[i] - exact[i])
    for index in islice(cycle(winners), -sum(cents)):
        cents[index] += 1
    return cents


def settle_totals(figures: Sequence[int], stake: Fraction) -> list[int]:
    rounded = [floor(abs(own) * stake + Fraction(1, 2)) * (-1 if own < 0 else 1) for own in figures]
    return [len(rounded) * own - sum(rounded) for own in rounded]


def settle_each_game(games: Sequence[tuple[int, int]], seats: int, stake: Fraction) -> list[int]:
    """`games` holds the declarer's seat and the booked value of each."""
    collected = [0] * seats
    for seat, value in games:
        collected[seat - 1] += ceil(abs(value) * stake) * (-1 if value < 0 else 1)
    return [seats * own - sum(collected) for own in collected]


def who_pays_whom(cents: Sequence[int]) -> list[Transfer]:
    """Few payments that clear the balances: equal amounts are paired first, then the largest."""
    open_cents = dict(enumerate(cents, 1))
    transfers = []
    while pairs := [(a, b) for a, owed in open_cents.items() for b, due in open_cents.items() if owed < 0 < due]:
        payer, payee = min(
            pairs, key=lambda p: (open_cents[p[0]] != -open_cents[p[1]], open_cents[p[0]], -open_cents[p[1]])
        )
        amount = min(-open_cents[payer], open_cents[payee])
        open_cents[payer] += amount
        open_cents[payee] -= amount
        transfers.append(Transfer(payer, payee, amount))
    return transfers
