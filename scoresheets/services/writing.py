import threading
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_hex

from django.conf import settings
from django.db import connection, transaction
from django.utils.translation import gettext as _

from scoresheets.models import Revision
from scoresheets.refusals import TryAgain
from scoresheets.services.disk import refusing_when_full

_lock = threading.RLock()
_ADVISORY_LOCK = 264
_restores = 0


@contextmanager
def writing(*, unseen: bool = False) -> Iterator[None]:
    """The one way to write. Re-entrant. Check rights and state inside; parse, render and sign outside.

    Writers queue on a lock, because SQLite's own waiting is unfair and ends in "database is locked".
    An `unseen` write, such as one more game on an open sheet, outdates nothing that `queries.revisions` keeps.
    """
    restores, outermost = _restores, not connection.in_atomic_block
    with refusing_when_full(), _lock, transaction.atomic():
        if restores != _restores:
            raise TryAgain(_("Not saved: a backup has just been restored. Sign in again."))
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        if outermost:
            transaction.on_commit(settings.DATA_FOLDER.note_change)
        if not unseen:
            renew_revision()
        yield


def renew_revision() -> None:
    """Random, so that neither a rollback nor a restore can bring an old token back with other figures."""
    if not Revision.objects.update(token=token_hex(16)):
        Revision.objects.create(token=token_hex(16))


def turn_away_waiting_writers() -> None:
    """Call inside `writing()`, when the rows that they have read are being replaced."""
    global _restores
    _restores += 1
