import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.management.base import ProductCommand, find_tournament, whole_number
from scoresheets.queries.documents import LISTS, Subject
from scoresheets.refusals import Refusal
from scoresheets.rules import limits
from scoresheets.services.actors import COMMAND_LINE
from scoresheets.services.documents import issue, pdf_of
from scoresheets.spreadsheets.export import WRITERS

FORMATS = ("pdf", *WRITERS)


class Command(ProductCommand):
    summary = gettext_lazy("Write one of a tournament's lists. A result list as PDF is signed.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help=_("the tournament's short name"))
        parser.add_argument("list", choices=list(LISTS))
        parser.add_argument("--series", type=whole_number(1, limits.SERIES), metavar="N", help=_("only this series"))
        parser.add_argument("--format", choices=FORMATS, help=_("default: the ending of --output, or pdf"))
        parser.add_argument("--output", type=Path, metavar="FILE", help=_("default: standard output"))

    def run(self, **options: Any) -> None:
        tournament, output, series = find_tournament(options["slug"]), options["output"], None
        if (number := options["series"]) and not (series := tournament.series.filter(number=number).first()):
            raise Refusal(_("The tournament has no series %(number)d.") % {"number": number})
        ending = output.suffix.lower().removeprefix(".") if output else ""
        chosen = options["format"] or (ending if ending in FORMATS else "pdf")
        if output is None and chosen in ("pdf", "xlsx") and sys.stdout.isatty():
            raise Refusal(_("This format cannot be shown in a terminal. Add --output FILE, or --format csv."))
        if output and (output.is_dir() or not output.parent.is_dir()):
            raise Refusal(_("%(file)s cannot be written. Name a file in a folder that exists.") % {"file": output})
        if chosen == "pdf":
            content = pdf_of(issue(Subject(tournament, options["list"], series), by=COMMAND_LINE))
        else:
            content = WRITERS[chosen](LISTS[options["list"]](tournament, series))
        if output:
            output.write_bytes(content)
        else:
            sys.stdout.buffer.write(content)
