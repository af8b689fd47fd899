"""A date or year of birth, as people type it and as spreadsheets save it."""

import datetime
import re

from django.utils import timezone
from django.utils.translation import gettext as _

from scoresheets.names import sort_key, tidy
from scoresheets.rules.categories import Born

_YOUNGEST, _OLDEST = 4, 110
_MONTH_NAMES = (
    "januar january janner",
    "februar february",
    "marz maerz mrz march",
    "april",
    "mai may",
    "juni june",
    "juli july",
    "august",
    "september sept",
    "oktober october",
    "november",
    "dezember december",
)
_MONTHS = {key: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split() for key in (name, name[:3])}
_TIME = re.compile(r"[ t][0-9]{1,2}:[0-9]{2}(:[0-9.]+)?( ?[ap]m| ?z|[+-][0-9:]+)?$")
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_YEAR_ONLY = re.compile(r"([12][., ]?[0-9]{3}|[0-9]{2})(?:[.,]00?)?")
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>[0-9]{4})[-./]?(?P<month>[0-9]{2})[-./]?(?P<day>[0-9]{2})",
        rf"(?P<year>[0-9]{{4}})[-./](?P<month>[0-9]{{1,2}})[-./]{_DAY}",
        rf"{_DAY}\. ?(?P<month>[0-9]{{1,2}})\. ?{_YEAR}",
        rf"{_DAY}[-./ ]+(?P<month>[a-z]+)[-./, ]+{_YEAR}",
        rf"(?P<month>[a-z]+)[. ]+{_DAY}[, ]+{_YEAR}",
    )
]
# With hyphens and a short year, even the year could be either end.
_EITHER_ORDER = re.compile(rf"([0-9]{{1,2}})(?:/|-(?=.*[0-9]{{4}}))([0-9]{{1,2}})[-/]{_YEAR}")


def parse_born(text: str) -> Born | None:
    """None for an empty text. Raises ValueError with a sentence for the user.

    03/12/1960 is March or December, so only its year is kept. Junioren and Senioren need no more.
    """
    plain = _plain(text)
    if plain in ("", "-", "–", "?"):
        return None
    try:
        born = _read(plain)
    except ValueError:
        message = _("“%(text)s” is no date of birth. Write it as 31.12.1960, or only the year.")
        if re.fullmatch(r"[0-9]{5}", plain):
            message = _("“%(text)s” looks like a date that a spreadsheet shows as a number. Format it as a date.")
        raise ValueError(message % {"text": tidy(text)[:40]}) from None
    if not 0 < timezone.localdate().year - born.year <= _OLDEST:
        message = _("“%(text)s” means the year %(year)d, in which no player was born. Mend the year.")
        raise ValueError(message % {"text": tidy(text)[:40], "year": born.year})
    return born


def hides_its_day(text: str) -> bool:
    """Whether day and month could be either way round."""
    match = _EITHER_ORDER.fullmatch(_plain(text))
    return bool(match and int(match[1]) != int(match[2]) and all(1 <= int(match[n]) <= 12 for n in (1, 2)))


def _plain(text: str) -> str:
    return _TIME.sub("", sort_key(tidy(text))).lstrip("'")


def _read(plain: str) -> Born:
    if match := _YEAR_ONLY.fullmatch(plain):
        return Born(_full_year(re.sub(r"\D", "", match[1])))
    if match := _EITHER_ORDER.fullmatch(plain):
        year, (month, day) = _full_year(match["year"]), sorted((int(match[1]), int(match[2])))
        return Born(year, None if hides_its_day(plain) else datetime.date(year, month, day))
    for pattern in _DATES:
        if match := pattern.fullmatch(plain):
            year, month = _full_year(match["year"]), _MONTHS.get(match["month"]) or int(match["month"])
            return Born(year, datetime.date(year, month, int(match["day"])))
    raise ValueError


def _full_year(digits: str) -> int:
    """Two digits mean the latest such year in which a player can have been born."""
    latest = timezone.localdate().year - _YOUNGEST
    return int(digits) if len(digits) == 4 else latest - (latest - int(digits)) % 100
