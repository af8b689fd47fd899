from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.management.base import ProductCommand, read_file
from scoresheets.services.actors import COMMAND_LINE
from scoresheets.services.importing_players import import_players
from scoresheets.spreadsheets.any_file import read_players


class Command(ProductCommand):
    summary = gettext_lazy("Check in everyone in a players file.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help=_("the tournament's short name"))
        parser.add_argument("file", type=Path, metavar="FILE", help=_("CSV, xlsx, xls or ods"))

    def run(self, **options: Any) -> None:
        report = import_players(options["slug"], read_players(read_file(options["file"])), by=COMMAND_LINE)
        for remark in report.remarks:
            self.remark(remark)
        self.stdout.write(report.summary)
