"""Fees, pots and payments in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.rules.money.fees import SERIES_WINNER, Fee, FeeKind
from scoresheets.rules.money.prizes import Pot
from scoresheets.wording.figures import money
from scoresheets.wording.rankings import RANKINGS

FEE_KINDS = {
    FeeKind.ENTRY: gettext_lazy("Entry money"),
    FeeKind.SIDE: gettext_lazy("Side ranking"),
    FeeKind.LIST: gettext_lazy("List fee"),
    FeeKind.LADDER: gettext_lazy("Lost-game money"),
    FeeKind.PASSED: gettext_lazy("For passed deals"),
    FeeKind.PLACE: gettext_lazy("By place at the table"),
    FeeKind.KITTY: gettext_lazy("Stakes for the kitty"),
}
FEE_HELP = {
    FeeKind.ENTRY: gettext_lazy("To split the entry money, add one part for each destination."),
    FeeKind.SIDE: gettext_lazy("Each player chooses at the check-in. Only those who do can win its prizes."),
    FeeKind.LIST: gettext_lazy("From each player, for each series played."),
    FeeKind.LADDER: gettext_lazy("For each game that a player loses in a series."),
    FeeKind.PASSED: gettext_lazy(
        "From each player at the table, for each passed deal. Totals entry then asks for their number."
    ),
    FeeKind.PLACE: gettext_lazy("From each player, for each series. Those who are tied share."),
}
BAD_AMOUNT = gettext_lazy("Give an amount such as 5 or 5,50, and at most a million.")


def pot_name(name: str, pot: Pot | int | None) -> str:
    """Also for the two destinations that are no pot of the user's: the series' winner, and the club."""
    if not isinstance(pot, Pot):
        return _("Series winner") if pot == SERIES_WINNER else _("Club")
    if name:
        return name
    if pot.ranking == "standings":
        return _("Series prizes") if pot.each_series else _("Overall prizes")
    return str(RANKINGS[pot.ranking])


def describe_rates(fee: Fee) -> str:
    if fee.kind == FeeKind.PLACE:
        return " / ".join(money(cents) for _place, cents in fee.steps)
    return "; ".join(
        money(cents)
        if start == 1
        else _("from loss no. %(nth)d on, %(amount)s") % {"nth": start, "amount": money(cents)}
        for start, cents in fee.steps
    )


def typed_amount(cents: int) -> str:
    """For a field: 5 or 5,50."""
    return money(cents).removesuffix("\u00a0€").replace("−", "-") if cents % 100 else str(cents // 100)
