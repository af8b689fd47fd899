"""Money changing hands. A payment is added or reversed, never changed."""

from collections.abc import Collection, Iterable, Mapping

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoresheets.models import Fee, Participant, Payment, Sheet, Tournament
from scoresheets.queries.books import Ledger, entry_accounts, fees_of, table_bill
from scoresheets.refusals import Refusal, Stale
from scoresheets.rules.categories import Category
from scoresheets.rules.money.books import Account, Item
from scoresheets.rules.money.fees import FeeKind, entry_money
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.log import Action, log
from scoresheets.services.writing import writing
from scoresheets.wording.figures import money


def agree_entry(participant: Participant, entry_cents: int | None, sides: Collection[int], *, by: Actor) -> None:
    """This participant's entry money, or None for the usual, and the side fees that they choose."""
    with writing():
        require(by, Right.ORGANISE)
        tournament = participant.tournament
        usual = entry_money(fees_of(tournament))
        if entry_cents is not None and entry_cents > usual:
            raise Refusal(_("The entry money is at most %(amount)s.") % {"amount": money(usual)}, field="entry_cents")
        chosen: list[Fee] = list(tournament.fees.filter(kind=FeeKind.SIDE, pk__in=sides).select_related("pot"))
        participant.side_fees.set(chosen)
        # Whoever pays for the women's or the seniors' list belongs in it.
        ticks = {f"in_{fee.pot.ranking}": True for fee in chosen if fee.pot and fee.pot.ranking in list(Category)}
        entry_cents = None if entry_cents == usual else entry_cents
        Participant.objects.filter(pk=participant.pk).update(entry_cents=entry_cents, **ticks)
        if entry_cents != participant.entry_cents:
            log(tournament, Action.MONEY_SET, by=by, after={"participant": participant.pk, "entry_cents": entry_cents})


def collect_entry(tournament: Tournament, participants: QuerySet[Participant], *, by: Actor) -> None:
    """What these still owe for coming in has been paid."""
    with writing(unseen=True):
        require(by, Right.ORGANISE)
        owing = {key: account for key, account in entry_accounts(tournament, participants).items() if account.open > 0}
        _record(tournament, _all_open(owing), by)


def collect_table(sheet: Sheet, *, seen: int, by: Actor) -> None:
    """The table has paid the `seen` cents that were open, or after a correction has got them back."""
    with writing(unseen=True):
        require(by, Right.ENTER)
        bill = table_bill(sheet)
        if entries := _all_open(bill.accounts):
            _require_seen(bill.open, seen)
            _record(sheet.tournament, entries, by)


def settle_account(participant: Participant, *, seen: int, part: int | None = None, by: Actor) -> None:
    """Fees and prizes are set against each other. A `part` of what is open is booked on the oldest items."""
    with writing(unseen=True):
        require(by, Right.ORGANISE)
        account = Ledger(participant.tournament).ready(participant.pk)
        if not (entries := _all_open({participant.pk: account})):
            return
        _require_seen(account.open, seen)
        if part is not None and part != abs(account.open):
            entries = _part_of(entries, part, account.open)
        _record(participant.tournament, entries, by)


def pay_prizes(tournament: Tournament, item: Item, *, seen: int, by: Actor) -> None:
    """All winners of one list have got their money. What was paid too much is for their accounts to settle."""
    with writing(unseen=True):
        require(by, Right.ORGANISE)
        ledger = Ledger(tournament)
        if item not in ledger.payable:
            raise Refusal(_("Prizes are paid once their ranking is final and their plan stays within the pot."))
        if entries := [entry for entry in _all_open(ledger.books.accounts) if entry[1] == item and entry[2] < 0]:
            _require_seen(sum(cents for *_what, cents in entries), seen)
            _record(tournament, entries, by)


def reverse_payments(payments: QuerySet[Payment], *, by: Actor) -> int:
    """Those that stand. Returns the cents that go back."""
    with writing(unseen=True):
        require(by, Right.ORGANISE)
        reversals = Payment.objects.bulk_create(
            Payment(
                **{
                    name: getattr(each, name)
                    for name in ("tournament_id", "participant_id", "purpose", "series_number", "number")
                },
                cents=-each.cents,
                reverses=each,
                made_by=by.account,
            )
            for each in payments.filter(reverses=None, reversal=None)
        )
        return -sum(each.cents for each in reversals)


Entry = tuple[int, Item, int]


def _all_open(accounts: Mapping[int, Account]) -> list[Entry]:
    return [(key, item, line.open) for key, each in accounts.items() for item, line in each.lines.items() if line.open]


def _part_of(entries: list[Entry], part: int, whole: int) -> list[Entry]:
    if not 0 < part < abs(whole):
        raise Refusal(_("Give an amount up to the %(amount)s that are open.") % {"amount": money(abs(whole))})
    sign, booked = (1 if whole > 0 else -1), []
    for key, item, cents in entries:
        if (taken := min(part, cents * sign)) > 0:
            booked.append((key, item, taken * sign))
            part -= taken
    return booked


def _require_seen(cents: int, seen: int) -> None:
    if cents != seen:
        raise Stale(_("The amount has changed in the meantime. Nothing was booked; look at it again."))


def _record(tournament: Tournament, entries: Iterable[Entry], by: Actor) -> None:
    Payment.objects.bulk_create(
        Payment(
            tournament=tournament,
            participant_id=key,
            cents=cents,
            purpose=item.purpose,
            series_number=item.series,
            number=item.number,
            made_by=by.account,
        )
        for key, item, cents in entries
    )
