"""Creates or upgrades the database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import Timeout

from scoresheets.refusals import Refusal


def prepare_database() -> Path | None:
    """Returns the copy made before an upgrade, if there was one."""
    folder = settings.DATA_FOLDER
    folder.create()
    with folder.setup_lock():
        executor = MigrationExecutor(connection)
        applied, known = set(executor.loader.applied_migrations), set(executor.loader.disk_migrations)
        if any(app == "scoresheets" for app, _name in applied - known):
            raise Refusal(_("The data was saved by a newer skatclub. Install that version, or a later one."))
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return None
        try:
            with folder.server_lock():
                copy = _copy_database(folder.backups) if applied and connection.vendor == "sqlite" else None
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        except Timeout:
            raise Refusal(_("The data needs an upgrade, but skatclub is still running. Close it first.")) from None
        return copy


def _copy_database(backups: Path) -> Path:
    backups.mkdir(mode=0o700, exist_ok=True)
    file = backups / f"before-upgrade-{timezone.localtime():%Y-%m-%d-%H%M%S}.sqlite3"
    file.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as copy:
        connection.connection.backup(copy)
    return file
