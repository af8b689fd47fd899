from fractions import Fraction

from django.utils.formats import get_format
from django.utils.translation import gettext as _


def figure(number: int | None) -> str:
    """With a real minus sign, which is as wide as a digit and hard to overlook."""
    return "" if number is None else str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def money(cents: int, *, sign: bool = False) -> str:
    euros, rest = divmod(abs(cents), 100)
    prefix = "−" if cents < 0 else "+" * (sign and cents > 0)
    return f"{prefix}{euros}{get_format('DECIMAL_SEPARATOR')}{rest:02}\u00a0€"


def stake_per_point(cents: Fraction) -> str:
    return _("%(cents)s cent a point") % {"cents": cents}
