import time
from collections.abc import Callable

from django.utils.translation import gettext as _

_QUIET_SECONDS = 1.5


def now_and_then(remark: Callable[[str], None]) -> Callable[[int, int], None]:
    """Reports steps of a work, and stays silent if it is quick."""
    said_at = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal said_at
        if time.monotonic() - said_at > _QUIET_SECONDS:
            remark(_("Step %(done)d of %(total)d done.") % {"done": done, "total": total})
            said_at = time.monotonic()

    return report
