from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.management.base import ProductCommand
from scoresheets.management.progress import now_and_then
from scoresheets.refusals import Refusal
from scoresheets.services.backups.making import write_backup


class Command(ProductCommand):
    summary = gettext_lazy("Write everything into one file, keys included.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help=_("such as club.skatclub"))

    def run(self, **options: Any) -> None:
        file = options["file"].resolve()
        if not file.parent.is_dir() or (file.exists() and not file.is_file()):
            raise Refusal(_("%(file)s cannot be written. Name a file in a folder that exists.") % options)
        if settings.DATA_FOLDER.is_own_file(file):
            raise Refusal(_("skatclub needs %(file)s itself. Choose another name.") % options)
        write_backup(file, now_and_then(self.remark))
        self.remark(_("The backup is in %(file)s. Guard it: it holds the signing keys.") % options)
