import json
from argparse import ArgumentTypeError
from fractions import Fraction
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.management.base import FAULTS_FOUND, ProductCommand, add_scoring_options, read_file, whole_number
from scoresheets.management.score_output import as_json, as_text
from scoresheets.refusals import Refusal
from scoresheets.rules.games import Edition
from scoresheets.rules.sheets import score_sheet
from scoresheets.rules.stakes import Settle, Stake, StakeOn, parse_stake
from scoresheets.rules.totals import Bonus, Scoring
from scoresheets.rules.written import WrittenSheet
from scoresheets.spreadsheets.columns import RESULT_COLUMNS
from scoresheets.spreadsheets.games_file import FileSheet, read_games
from scoresheets.spreadsheets.results_file import read_feet
from scoresheets.spreadsheets.tables import read_table
from scoresheets.spreadsheets.totals_file import FileFoot
from scoresheets.wording.settings import BAD_STAKE, EACH_GAME_NEEDS_POINTS


class Command(ProductCommand):
    summary = gettext_lazy("Score and check a games file.")
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help=_("CSV, xlsx, xls or ods"))
        parser.add_argument("--foot", type=Path, metavar="FILE", help=_("a totals file, to check against the games"))
        add_scoring_options(parser)
        parser.add_argument("--seats", type=whole_number(3, 4), metavar="3|4", help=_("default: 4 if seat 4 appears"))
        parser.add_argument("--stake", type=_stake, metavar="1/10", help=_("cents a point"))
        parser.add_argument("--stake-on", choices=[each.value for each in StakeOn], default=StakeOn.POINTS.value)
        parser.add_argument("--settle", choices=[each.value for each in Settle], default=Settle.BALANCES.value)
        parser.add_argument("--json", action="store_true", help=_("print JSON, for programs"))

    def run(self, **options: Any) -> int:
        scoring = Scoring(Edition(options["rules"] or Edition.CURRENT), Bonus(options["bonus"] or Bonus.SEEGER_FABIAN))
        stake = _chosen_stake(options)
        table = read_table(read_file(options["file"]), RESULT_COLUMNS)
        games = read_games(table)
        feet = read_feet(read_file(options["foot"]), games) if options["foot"] else [None] * len(games)
        sheets = [
            (each.label, score_sheet(_written(each, foot, options["seats"]), scoring))
            for each, foot in zip(games, feet, strict=True)
        ]
        for remark in table.remarks():
            self.remark(remark)
        if options["json"]:
            self.stdout.write(json.dumps({"sheets": [as_json(label, sheet, stake) for label, sheet in sheets]}))
        else:
            self.stdout.write("\n".join(line for label, sheet in sheets for line in as_text(label, sheet, stake)))
        return FAULTS_FOUND if any(sheet.faults for _label, sheet in sheets) else 0


def _written(sheet: FileSheet, foot: FileFoot | None, seats: int | None) -> WrittenSheet:
    if foot is None:
        return WrittenSheet(seats or sheet.seats, tuple(sheet.games), True)
    stays = foot.lineup.stays
    if seats not in (None, stays[-1].place):
        message = _("The foot of sheet %(label)s has %(count)d seats. Leave out --seats.")
        raise Refusal(message % {"label": sheet.label, "count": stays[-1].place})
    return WrittenSheet(stays[-1].place, tuple(sheet.games), True, foot.foot, stays)


def _stake(text: str) -> Fraction:
    try:
        return parse_stake(text)
    except ValueError:
        raise ArgumentTypeError(str(BAD_STAKE)) from None


def _chosen_stake(options: dict[str, Any]) -> Stake | None:
    if options["stake"] is None:
        return None
    try:
        return Stake(options["stake"], StakeOn(options["stake_on"]), Settle(options["settle"]))
    except ValueError:
        raise Refusal(str(EACH_GAME_NEEDS_POINTS)) from None
