"""A sheet laid out as on paper, cell by cell. Page and PDF both draw this."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoresheets.lists import Heading
from scoresheets.rules.dealing import dealer_of, sitting_out
from scoresheets.rules.games import BASES, Level
from scoresheets.rules.rows import BookedGame
from scoresheets.rules.sheets import ScoredSheet
from scoresheets.rules.stakes import Stake, settle, who_pays_whom
from scoresheets.wording.figures import figure, money
from scoresheets.wording.games import LEVELS, explain
from scoresheets.wording.settings import describe_stake

CROSS = "×"
GAME_COLUMNS = 3 + len(Level) + 2  # between the number and the seats


@dataclass(frozen=True)
class SeatCells:
    resting: bool
    running: str = ""
    won: str = ""
    lost: str = ""


@dataclass(frozen=True)
class PaperRow:
    number: int
    cells: tuple[str, ...]  # base, with, without, six crosses, plus, minus
    seats: tuple[SeatCells, ...]
    closes_round: bool
    passed: str = ""
    explanation: str = ""
    faulty: bool = False


@dataclass(frozen=True)
class FootRow:
    label: str
    cells: tuple[tuple[str, ...], ...]  # for each seat one figure, or points, won and lost
    strong: bool = False


@dataclass(frozen=True)
class Payment:
    payer: str
    payee: str
    amount: str

    def __str__(self) -> str:
        return _("%(payer)s pays %(payee)s %(amount)s") % vars(self)


@dataclass(frozen=True)
class Settlement:
    terms: str
    balances: list[tuple[str, str]]  # empty where the method needs games that the sheet lacks
    payments: list[Payment]


@dataclass(frozen=True)
class PaperSheet:
    heading: Heading
    names: tuple[str, ...]
    scored: ScoredSheet
    stake: Stake | None

    def fingerprint(self) -> str:
        rows = [[row.number, row.cells, row.passed, game.written.seat] for row, game in self._played()]
        foot = [[r.points, r.won, r.lost, r.total] for r in self.scored.results]
        cents = settle(self.scored, self.stake) if self.stake else None
        return self.heading.fingerprint([self.names, rows, foot, cents, len(self.scored.faults)])

    @staticmethod
    def column_titles() -> list[str]:
        return [_("Base value"), _("with"), _("without"), *map(str, LEVELS.values()), _("Plus"), _("Minus")]

    def rows(self) -> list[PaperRow]:
        return [row for row, _game in self._played()]

    def empty_row(self, number: int) -> PaperRow:
        seats = len(self.names)
        resting = sitting_out(dealer_of(number, seats), seats)
        cells = tuple(SeatCells(seat in resting) for seat in range(1, seats + 1))
        return PaperRow(number, ("",) * GAME_COLUMNS, cells, closes_round=number % seats == 0)

    def foot(self) -> list[FootRow]:
        results, scoring = self.scored.results, self.scored.scoring
        rows = [FootRow(_("Points, won, lost"), tuple((figure(r.points), str(r.won), str(r.lost)) for r in results))]
        if bonus := scoring.per_own_game:
            label = _("(won − lost) × %(bonus)d") % {"bonus": bonus}
            rows.append(FootRow(label, tuple((figure(r.own_bonus),) for r in results)))
        if bonus := scoring.per_other_loss(len(results)):
            label = _("The others' lost games × %(bonus)d") % {"bonus": bonus}
            rows.append(FootRow(label, tuple((figure(r.table_bonus),) for r in results)))
        return [*rows, FootRow(_("Total"), tuple((figure(r.total),) for r in results), strong=True)]

    def settlement(self) -> Settlement | None:
        return describe_settlement(self.scored, self.stake, self.names) if self.stake else None

    def _played(self) -> list[tuple[PaperRow, BookedGame]]:
        faulty = {finding.game for finding in self.scored.faults}
        rows, passed, seats = [], 0, len(self.names)
        for game in self.scored.games:
            passed += game.written.is_passed
            row = PaperRow(
                game.number,
                _game_cells(game),
                _seat_cells(game, seats),
                closes_round=game.dealer == seats,
                passed=str(passed) if game.written.is_passed else "",
                explanation=explain(game.appraisal) if game.appraisal else "",
                faulty=game.number in faulty,
            )
            rows.append((row, game))
        return rows


def describe_settlement(scored: ScoredSheet, stake: Stake, names: Sequence[str]) -> Settlement:
    cents = settle(scored, stake) or []
    payments = [Payment(names[t.payer - 1], names[t.payee - 1], money(t.cents)) for t in who_pays_whom(cents)]
    balances = [(name, money(amount, sign=True)) for name, amount in zip(names, cents, strict=False)]
    return Settlement(describe_stake(stake), balances, payments)


def _game_cells(game: BookedGame) -> tuple[str, ...]:
    value = game.value or 0
    amounts = (str(value) if value > 0 else "", str(-value) if value < 0 else "")
    if not (declaration := game.written.declaration):
        return ("",) * (GAME_COLUMNS - 2) + amounts
    matadors = declaration.matadors
    return (
        str(BASES[declaration.kind]),
        str(matadors) if matadors > 0 else "",
        str(-matadors) if matadors < 0 else "",
        *(CROSS if level in declaration.levels else "" for level in Level),
        *amounts,
    )


def _seat_cells(game: BookedGame, seats: int) -> tuple[SeatCells, ...]:
    cells = [SeatCells(seat in sitting_out(game.dealer, seats)) for seat in range(1, seats + 1)]
    if game.tally and game.written.seat and game.value:
        counters = (str(game.tally.won), "") if game.value > 0 else ("", str(game.tally.lost))
        index = game.written.seat - 1
        cells[index] = SeatCells(cells[index].resting, figure(game.tally.points), *counters)
    return tuple(cells)
