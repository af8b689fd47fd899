import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

_lock = threading.RLock()
_ADVISORY_LOCK = 264


@contextmanager
def writing() -> Iterator[None]:
    """The one way to write. Re-entrant. Check rights and state inside; parse, render and sign outside.

    Writers queue on a lock, because SQLite's own waiting is unfair and ends in "database is locked".
    """
    with _lock, transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        yield
