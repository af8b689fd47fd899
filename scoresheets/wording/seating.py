from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from scoresheets.rules.draw import Unmet, Wish
from scoresheets.rules.seating import Method

METHODS = {
    Method.LOT: gettext_lazy("by lot"),
    Method.PLAN: gettext_lazy("by a plan for all series"),
    Method.STANDING: gettext_lazy("by standing"),
}


def describe_tables(sizes: list[int]) -> str:
    """6 tables of 4, 1 table of 3"""
    return ", ".join(
        ngettext("%(count)d table of %(size)d", "%(count)d tables of %(size)d", count) % {"count": count, "size": size}
        for size, count in Counter(sizes).items()
    )


def describe_unmet(unmet: Iterable[Unmet], names: Mapping[int, str]) -> list[tuple[str, list[str]]]:
    """For each wish that is not met, a sentence and its cases. `names` are by start number."""
    cases: defaultdict[Wish, list[str]] = defaultdict(list)
    for each in unmet:
        who = ", ".join(names[key] for key in each.keys)
        cases[each.wish].append(_("Table %(table)d") % {"table": each.table} + (f": {who}" if who else ""))
    return [(_sentence(wish, len(cases[wish])), cases[wish]) for wish in Wish if wish in cases]


def _sentence(wish: Wish, count: int) -> str:
    words = {
        Wish.FIXED_TABLE: _("Not at their fixed table"),
        Wish.TEAM_MATES: _("Team mates at one table"),
        Wish.CLUB_MATES: _("Club mates at one table"),
        Wish.REPEAT_MEETING: _("They have met before"),
        Wish.THREE_SEATS_AGAIN: _("At a table of three again"),
        Wish.LIST_KEEPER: _("No willing list keeper on seat 1"),
    }
    return f"{words[wish]} ({count}×)"
