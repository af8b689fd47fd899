import threading
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_hex

from django.db import connection, transaction

from scoresheets.models import Revision

_lock = threading.RLock()
_ADVISORY_LOCK = 264


@contextmanager
def writing(*, unseen: bool = False) -> Iterator[None]:
    """The one way to write. Re-entrant. Check rights and state inside; parse, render and sign outside.

    Writers queue on a lock, because SQLite's own waiting is unfair and ends in "database is locked".
    An `unseen` write, such as one more game on an open sheet, outdates nothing that `queries.revisions` keeps.
    """
    with _lock, transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        if not unseen:
            renew_revision()
        yield


def renew_revision() -> None:
    """Random, so that neither a rollback nor a restore can bring an old token back with other figures."""
    if not Revision.objects.update(token=token_hex(16)):
        Revision.objects.create(token=token_hex(16))
