import datetime
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django import forms
from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.management.base import ProductCommand, add_scoring_options, read_file
from scoresheets.services.actors import COMMAND_LINE
from scoresheets.services.importing import import_results
from scoresheets.spreadsheets.results_file import read_results


class Command(ProductCommand):
    summary = gettext_lazy("Read a totals file or a games file into a tournament.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help=_("the tournament's short name"))
        parser.add_argument("file", type=Path, metavar="FILE", help=_("CSV, xlsx, xls or ods"))
        parser.add_argument("--date", type=_date, metavar="D", help=_("the date of a new tournament (default: today)"))
        parser.add_argument("--season", metavar="SLUG", help=_("the season that it counts for; created if missing"))
        add_scoring_options(parser)

    def run(self, **options: Any) -> None:
        report = import_results(
            options["slug"],
            read_results(read_file(options["file"])),
            date=options["date"],
            edition=options["rules"],
            bonus=options["bonus"],
            season=options["season"],
            by=COMMAND_LINE,
        )
        for remark in report.remarks:
            self.remark(remark)
        self.stdout.write(report.summary)


def _date(text: str) -> datetime.date:
    try:
        date: datetime.date = forms.DateField(input_formats=["%Y-%m-%d", "%d.%m.%y", "%d.%m.%Y"]).clean(text)
    except forms.ValidationError:
        raise ArgumentTypeError(_("Write the date as 31.12.2026 or 2026-12-31.")) from None
    return date
