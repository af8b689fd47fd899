"""Reads a tournament's money into the rules' books."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import Min, QuerySet, Sum

from scoresheets.lists import Status
from scoresheets.models import CashBox, Fee, Participant, Payment, Seat, Sheet, Tournament
from scoresheets.queries.contests import Standings
from scoresheets.queries.progress import SeriesProgress, progress_of, status_from
from scoresheets.queries.revisions import until_changed
from scoresheets.queries.stakes import table_stakes
from scoresheets.queries.standings import seats_of
from scoresheets.rules.money import fees
from scoresheets.rules.money.books import Account, Books, Day, Item, Purpose, charge, item_of, keep_books
from scoresheets.rules.money.fees import FeeKind, Payer, SeatFigures, TableFigures, lacks_passed_deals
from scoresheets.rules.money.prizes import PrizeList
from scoresheets.wording.money import pot_name
from scoresheets.wording.status import titled

KITTY = fees.Fee(0, FeeKind.KITTY, ())


def cash_box(tournament: Tournament) -> CashBox | None:
    return CashBox.objects.filter(tournament=tournament).first()


def fees_of(tournament: Tournament) -> list[fees.Fee]:
    stored = sorted((fee.rule for fee in tournament.fees.all()), key=lambda fee: list(FeeKind).index(fee.kind))
    return stored + [KITTY] * tournament.stake_to_kitty


class Ledger:
    """All of a tournament's money, as it stands now."""

    def __init__(self, tournament: Tournament, *, public: bool = False) -> None:
        self.tournament, self.standings = tournament, Standings(tournament, public=public)
        self.box = cash_box(tournament) or CashBox(tournament=tournament)
        self.pots = {pot.pk: pot for pot in tournament.pots.all()}
        self.progress: list[SeriesProgress] = progress_of(tournament)

    @cached_property
    def day(self) -> Day:
        tournament = self.tournament
        coming = next((each.series.number for each in self.progress if not each.entered), len(self.progress))
        return Day(
            fees_of(tournament),
            _payers(tournament.participants.all(), coming),
            list(_tables(tournament, seats_of(tournament))),
            [pot.rule for pot in self.pots.values()],
            len(self.progress),
            self.box.several_prizes,
        )

    @cached_property
    def dues(self) -> Books:
        return keep_books(self.day, self.standings.contest)

    @cached_property
    def books(self) -> Books:
        return self.dues.with_payments(_paid(self.tournament.payments.all()))

    @property
    def sponsored(self) -> int:
        return sum(pot.sponsor_cents for pot in self.pots.values())

    @property
    def expected(self) -> int:
        """What should lie in the box."""
        return self.box.opening_cents + self.sponsored + self.books.paid_in - self.books.paid_out

    def without_passed_deals(self) -> list[TableFigures]:
        return [table for table in self.day.tables if lacks_passed_deals(self.day.fees, table)]

    def name_of(self, pot: int | None, series: int | None = None) -> str:
        return titled(pot_name(self.pots[pot].name, self.pots[pot].rule) if pot else pot_name("", pot), series)

    def status(self, prizes: PrizeList) -> Status:
        counted = self.standings.of(prizes.pot.ranking, prizes.series).series
        return status_from([each for each in self.progress if each.series.number in counted], self.tournament.checking)

    @cached_property
    def payable(self) -> set[Item]:
        """The prizes that can be paid: their ranking is final, and their plan stays within its pot."""
        return {item_of(each) for each in self.books.lists if self.status(each).final and not each.overdrawn}

    def ready(self, participant: int) -> Account:
        """The account without the prizes that have to wait. A prize that no longer exists can be taken back."""
        waiting = {item_of(each) for each in self.books.lists} - self.payable
        account = Account()
        account.lines.update(
            {item: line for item, line in self.books.accounts[participant].lines.items() if item not in waiting}
        )
        return account


def ledger_to_show(tournament: Tournament) -> Ledger:
    """Only the payments are read again, until a result or a setting changes."""

    def reckoned() -> tuple[Ledger, Books]:
        ledger = Ledger(tournament)
        return ledger, ledger.dues

    return copy(until_changed(("ledger", tournament.pk), reckoned)[0])


@dataclass(frozen=True)
class TableBill:
    accounts: dict[int, Account]  # in the order of the seats
    lacks_passed_deals: bool

    @property
    def due(self) -> int:
        return sum(account.fees().due for account in self.accounts.values())

    @property
    def open(self) -> int:
        return sum(account.open for account in self.accounts.values())


def table_bill(sheet: Sheet) -> TableBill:
    tournament = sheet.tournament
    payments = tournament.payments.filter(purpose=Purpose.TABLE, series_number=sheet.series.number, number=sheet.table)
    day = Day(fees_of(tournament), tables=list(_tables(tournament, sheet.seats.all())))
    accounts = charge(day).with_payments(_paid(payments)).accounts
    seated = {seat.key: accounts[seat.key] for table in day.tables for seat in table.seats}
    return TableBill(seated | accounts, any(lacks_passed_deals(day.fees, table) for table in day.tables))


def prizes_paid(sheet: Sheet) -> bool:
    """Whether money has left the box on the strength of this sheet."""
    payments = sheet.tournament.payments.filter(purpose=Purpose.PRIZE, series_number__in=(0, sheet.series.number))
    return bool(payments.aggregate(cents=Sum("cents"))["cents"])


def lost_game_money(tournament: Tournament, losses: Iterable[int]) -> list[int]:
    """For a sheet that does not count yet, and so has no bill. Empty where losing costs nothing."""
    ladders = [fee for fee in fees_of(tournament) if fee.kind == FeeKind.LADDER]
    return [sum(fees.ladder_cents(fee, lost) for fee in ladders) for lost in losses] if ladders else []


def entry_accounts(tournament: Tournament, participants: QuerySet[Participant]) -> defaultdict[int, Account]:
    """Entry money and side fees only, which is quick."""
    payments = tournament.payments.filter(purpose=Purpose.ENTRY, participant__in=participants)
    return charge(Day(fees_of(tournament), _payers(participants, 1))).with_payments(_paid(payments)).accounts


def owing_entry(tournament: Tournament) -> dict[int, int]:
    """The participants who have not paid for coming in, and how much."""
    accounts = entry_accounts(tournament, tournament.participants.all()) if tournament.fees.exists() else {}
    return {key: cents for key, account in accounts.items() if (cents := account.open) > 0}


def _payers(participants: QuerySet[Participant], coming: int) -> list[Payer]:
    """Whoever has no seat yet begins with the `coming` series."""
    sides = defaultdict(set)
    for fee, key in Fee.entrants.through.objects.filter(participant__in=participants).values_list("fee", "participant"):
        sides[key].add(fee)
    rows = participants.annotate(first=Min("seats__sheet__series__number")).values_list("pk", "entry_cents", "first")
    return [Payer(key, cents, frozenset(sides[key]), first or coming) for key, cents, first in rows]


def _tables(tournament: Tournament, seats: QuerySet[Seat]) -> Iterator[TableFigures]:
    stakes = table_stakes(tournament, seats) if tournament.stake_to_kitty else ()
    kitty = {(each.series, each.table): each.cents for each in stakes}
    where = ("sheet__series__number", "sheet__table", "sheet__passed", "place", "first_game")
    rows = (
        seats.exclude(total=None)
        .order_by(*where)
        .values_list(*where[:3], "participant", "total", "won", "lost", "last_game")
    )
    for (series, table, passed), run in groupby(rows, lambda row: row[:3]):
        owed = kitty.get((series, table))
        figures = [
            SeatFigures(key, total, won, lost, last is None, max(-owed[column], 0) if owed else 0)
            for column, (*_where, key, total, won, lost, last) in enumerate(run)
        ]
        yield TableFigures(series, table, figures, passed)


def _paid(payments: QuerySet[Payment]) -> list[tuple[int, Item, int]]:
    rows = payments.exclude(participant=None).values_list("participant", "purpose", "series_number", "number", "cents")
    return [(key, Item(Purpose(purpose), series, number), cents) for key, purpose, series, number, cents in rows]
