"""Each phone's sheet as its last save left it. Reading and scoring it again would be half the cost of the next.

Take and keep inside `writing()`. Anything that changes a sheet's games, seats, rulings or settings changes its stamp.
A new spelling of a name does not, and shows once the phone's page is opened again.
"""

from collections import OrderedDict
from functools import partial

from django.db import transaction

from scoresheets.queries.phone_lists import content_by_code, is_current
from scoresheets.queries.sheets import SheetContent

_MOST_KEPT = 250
_kept: OrderedDict[str, SheetContent] = OrderedDict()


def take(code: str) -> SheetContent:
    """It is kept no longer, so that a save which fails half-way leaves nothing behind."""
    content = _kept.pop(code, None)
    return content if content and is_current(content) else content_by_code(code)


def keep(content: SheetContent) -> None:
    transaction.on_commit(partial(_keep, content))


def forget(code: str) -> None:
    _kept.pop(code, None)


def _keep(content: SheetContent) -> None:
    _kept[content.sheet.code] = content
    if len(_kept) > _MOST_KEPT:
        _kept.popitem(last=False)
