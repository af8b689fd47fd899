"""The prizes. Before play, the same list is the plan."""

from collections import defaultdict
from dataclasses import replace

from django.utils.translation import gettext as _

from scoresheets.lists import Cell, Column, Listing
from scoresheets.models import Pot, Series, Tournament
from scoresheets.queries.books import Ledger
from scoresheets.queries.progress import heading, status_of
from scoresheets.rules.money.books import prize_lists
from scoresheets.rules.money.prizes import Award, PrizeList
from scoresheets.rules.ranking import Contender
from scoresheets.wording.figures import money
from scoresheets.wording.status import titled

Row = dict[str, Cell]


def prize_list(tournament: Tournament, series: Series | None = None, *, public: bool = False) -> Listing:
    ledger = Ledger(tournament, public=public)
    lists = [each for each in ledger.dues.lists if not series or each.series == series.number]
    rows = [row for each in lists for row in rows_of(ledger, each)]
    decided = any(row["name"] for row in rows)
    title = titled(_("Prize list") if decided else _("Prize plan"), series.number if series else None)
    columns = [
        Column("rank", _("Rank"), strong=True),
        Column("name", _("Name"), numeric=False, strong=True, optional=True),
        Column("total", _("Total"), optional=True),
        Column("tie", _("Equal totals"), numeric=False, optional=True),
        Column("goods", _("Goods"), numeric=False, optional=True),
        Column("cents", _("Prize"), strong=True, money=True),
    ]
    pot_cents = sum(each.cents for each in lists)
    notes = [_("All pots together: %(amount)s.") % {"amount": money(pot_cents)}, *overdrawn(ledger)]
    if any(each.passed_over for each in lists):
        notes.append(_("Whoever would win in several lists has the best of those prizes; the next player moves up."))
    basis = [[each.pot.key, each.series, each.cents, each.awards] for each in lists]
    return Listing(
        heading(tournament, title, status_of(tournament, series)),
        columns,
        rows,
        notes,
        sections_by="pot",
        basis=[basis, [[row["name"], row["total"]] for row in rows], [pot.name for pot in ledger.pots.values()]],
        summary={"pot_cents": pot_cents},
        receipts=decided,
    )


def lists_if_saved(pot: Pot, ledger: Ledger) -> list[PrizeList]:
    """The prizes that this pot would give: one list, or one for each series."""
    rule = replace(pot.rule, key=pot.pk or -1)
    day = replace(ledger.day, pots=[*(each for each in ledger.day.pots if each.key != rule.key), rule])
    return [each for each in prize_lists(day, ledger.dues.pot_cents, ledger.standings.contest) if each.pot == rule]


def overdrawn(ledger: Ledger) -> list[str]:
    """A pot can shrink after its fixed prizes were set."""
    return [
        _("%(pot)s: the prizes are %(amount)s more than the pot holds.")
        % {"pot": ledger.name_of(each.pot.key, each.series), "amount": money(each.overdrawn)}
        for each in ledger.dues.lists
        if each.overdrawn
    ]


def rows_of(ledger: Ledger, prizes: PrizeList) -> list[Row]:
    standing = ledger.standings.of(prizes.pot.ranking, prizes.series)
    by_total = defaultdict(list)
    least = min((standing.figures[each.key].total for each in prizes.awards if each.key is not None), default=0)
    for key in (key for equals in prizes.contest.order for key in equals):
        if standing.figures[key].total < least:
            break
        if key not in prizes.passed_over:
            by_total[standing.figures[key].total].append(standing.figures[key])
    rows: list[Row] = []
    name = ledger.name_of(prizes.pot.key, prizes.series)
    for award in prizes.awards:
        own = None if award.key is None else standing.figures[award.key]
        rows.append(
            {
                "pot": name,
                "rank": award.rank,
                "name": standing.names[own.key] if own else "",
                "total": own.total if own else None,
                "tie": _what_decided(award, own, by_total[own.total]) if own else "",
                "goods": _("%(goods)s (needs the lot)") % {"goods": award.goods} if award.goods_by_lot else award.goods,
                "cents": award.cents,
            }
        )
    return rows


def _what_decided(award: Award, own: Contender, equals: list[Contender]) -> str:
    rivals = [each for each in equals if each != own]
    if award.shared:
        return _("tied, shared")
    if any((each.won, each.lost) == (own.won, own.lost) for each in rivals):
        return _("decided by lot")
    if any(each.won == own.won for each in rivals):
        return _("games lost decide: %(count)d") % {"count": own.lost}
    return _("games won decide: %(count)d") % {"count": own.won} if rivals else ""
