from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.rules.findings import Code, Finding
from scoresheets.rules.games import Flaw
from scoresheets.rules.totals import Scoring, SeatResult
from scoresheets.wording.figures import figure
from scoresheets.wording.games import FLAWS
from scoresheets.wording.status import seat_name

_CAUSES = {
    Code.NO_SEAT: gettext_lazy("The declarer's seat is missing."),
    Code.NO_SUCH_SEAT: gettext_lazy("There is no seat %(written)s at a table of %(expected)s."),
    Code.NO_GAME: gettext_lazy("Neither a game nor a value is given."),
    Code.NO_OUTCOME: gettext_lazy("Nothing says whether the game was won or lost."),
    Code.NO_SUCH_VALUE: gettext_lazy("No game has the value %(written)s."),
    Code.WRONG_VALUE: gettext_lazy("Wrongly multiplied, %(written)s instead of %(expected)s."),
    Code.WRONG_SIGN: gettext_lazy("Plus and minus mixed up, %(written)s instead of %(expected)s."),
    Code.LOSS_NOT_DOUBLED: gettext_lazy("Loss not doubled, %(written)s instead of %(expected)s."),
    Code.HAND_LOSS_DOUBLED: gettext_lazy(
        "Under the old rules a lost Hand game counts once, %(written)s instead of %(expected)s."
    ),
    Code.OVERBID_MARKED_WON: gettext_lazy("Marked as won, but overbid. It counts as lost with %(expected)s."),
    Code.TAKEN_AS_OVERBID: gettext_lazy(
        "The loss is larger than the crosses explain. It counts as overbid with %(expected)s."
    ),
    Code.DEALER_DECLARES: gettext_lazy(
        "This seat sat out and cannot have declared. Is the seat wrong, or a row missing?"
    ),
    Code.MISSING_ROW: gettext_lazy("A row is missing before this one: game %(expected)s."),
    Code.REPEATED_ROW: gettext_lazy("This number came before; game %(expected)s was due. Is the row there twice?"),
    Code.WRONG_NUMBER: gettext_lazy("Wrongly numbered, %(written)s instead of %(expected)s."),
    Code.WRONG_ADDITION: gettext_lazy("Wrongly added, running total %(written)s instead of %(expected)s."),
    Code.MISCOPIED_TOTAL: gettext_lazy(
        "Running total miscopied, %(written)s instead of %(expected)s. The next one is right again."
    ),
    Code.LOSS_ADDED: gettext_lazy("Loss added, not subtracted, running total %(written)s instead of %(expected)s."),
    Code.WIN_SUBTRACTED: gettext_lazy("Win subtracted, not added, running total %(written)s instead of %(expected)s."),
    Code.WRONG_SEAT: gettext_lazy("The running total continues that of seat %(expected)s. The game belongs there."),
    Code.WRONG_POINTS: gettext_lazy("Points %(written)s instead of %(expected)s."),
    Code.WRONG_WON: gettext_lazy("Games won %(written)s instead of %(expected)s."),
    Code.WRONG_LOST: gettext_lazy("Games lost %(written)s instead of %(expected)s."),
    Code.WRONG_TOTAL: gettext_lazy("Total %(written)s instead of %(expected)s."),
    Code.WRONG_TABLE_BONUS: gettext_lazy("The others' losses were counted with %(written)s instead of %(expected)s."),
    Code.IMPOSSIBLE_POINTS: gettext_lazy("%(written)s points cannot come from this many games won and lost."),
    Code.TOO_MANY_GAMES: gettext_lazy("That makes %(written)s games, but the series has only %(expected)s."),
    Code.COUNTS_DIFFER: gettext_lazy("Won, lost and passed make %(written)s games, but %(expected)s were played."),
    Code.UNLIKELY_TOTAL: gettext_lazy("A total of %(written)s is very rare."),
}


def cause(finding: Finding) -> str:
    if finding.code == Code.UNREADABLE:
        return finding.detail
    if finding.code == Code.IMPOSSIBLE_GAME:
        return str(FLAWS[Flaw(finding.detail)])
    return str(_CAUSES[finding.code]) % {"written": figure(finding.written), "expected": figure(finding.expected)}


def where(finding: Finding) -> str:
    row = _("Foot") if finding.game is None else _("Game %(number)d") % {"number": finding.game}
    return row if finding.seat is None else f"{row}, {seat_name(finding.seat)}"


def sentence(finding: Finding) -> str:
    return f"{where(finding)}: {cause(finding)}"


def arithmetic(result: SeatResult, scoring: Scoring, seats: int) -> str:
    """421 + (11 − 1) × 50 + 5 × 30 = 1071"""
    terms = [figure(result.points)]
    if scoring.per_own_game:
        terms.append(f"({result.won} − {result.lost}) × {scoring.per_own_game}")
    if rate := scoring.per_other_loss(seats):
        terms.append(f"{result.others_lost} × {rate}")
    return f"{' + '.join(terms)} = {figure(result.total)}"
