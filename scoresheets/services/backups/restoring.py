"""Replaces all data with a backup's, in one transaction: a restore that fails or is killed changes nothing."""

from typing import IO

from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils.translation import gettext as _

from scoresheets.queries.accounts import needs_setup
from scoresheets.refusals import Refusal
from scoresheets.services import schema
from scoresheets.services.actors import COMMAND_LINE, Actor, Right, require
from scoresheets.services.backups.archive import Reader, damaged, too_new
from scoresheets.services.backups.making import Progress, back_up, has_data, one_at_a_time, unwatched
from scoresheets.services.backups.shelf import Backup, Reason, copy_into, next_place, thin_out
from scoresheets.services.backups.tables import insert_rows, refusing_misfits
from scoresheets.services.disk import refusing_when_full
from scoresheets.services.writing import renew_revision, turn_away_waiting_writers, writing


def open_backup(file: IO[bytes]) -> Reader:
    """Refuses a damaged or newer file. It needs no database."""
    backup = Reader(file)
    migrations = frozenset(backup.manifest.migrations)
    if migrations - schema.known_migrations():
        raise too_new()
    if not (migrations and backup.manifest.secret_key) or set(backup.manifest.tables) != set(
        schema.models_after(migrations)
    ):
        raise damaged()
    return backup


def keep_upload(file: IO[bytes], *, by: Actor) -> Backup:
    """So that the director can see what it is before restoring it."""
    require(by, Right.ADMINISTER)
    open_backup(file)
    with one_at_a_time, refusing_when_full():
        kept = next_place(settings.DATA_FOLDER.backups, Reason.UPLOAD)
        copy_into(file, kept.path)
        thin_out(kept)
        return kept


def restore(backup: Reader, *, by: Actor, progress: Progress = unwatched, first_start: bool = False) -> Backup | None:
    """Returns the backup of what was replaced, unless there was nothing. Everyone is signed out."""
    manifest = backup.manifest
    with one_at_a_time, schema.rebuilding(), writing():
        require(by, Right.ADMINISTER)
        if first_start and not needs_setup():
            raise Refusal(_("skatclub has been set up already. Sign in."))
        replaced = back_up(Reason.RESTORE, by=COMMAND_LINE) if has_data() else None
        schema.drop_tables()
        schema.migrate_to(manifest.migrations)
        _fill_tables(backup, progress)
        last_ids = {name: table.last_id for name, table in manifest.tables.items()}
        schema.count_on_from(last_ids)
        schema.migrate_to(schema.known_migrations())
        schema.count_on_from(last_ids)  # SQLite forgets them when a migration rebuilds a table
        Session.objects.all().delete()
        renew_revision()
        turn_away_waiting_writers()
    settings.DATA_FOLDER.replace_secret_key(manifest.secret_key)
    return replaced


def _fill_tables(backup: Reader, progress: Progress) -> None:
    models = schema.models_after(frozenset(backup.manifest.migrations))
    schema.empty_tables()  # a migration may have added rows, which the backup has too
    with refusing_misfits():
        for done, (name, model) in enumerate(models.items(), 1):
            insert_rows(model, backup.manifest.tables[name].columns, backup.rows(name))
            progress(done, len(models))
