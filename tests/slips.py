"""Puts slips on a faultless sheet, the way list keepers and typists make them.

`python -m tests.slips` prints the share that checking locates.
"""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from scoresheets.rules.dealing import Lineup
from scoresheets.rules.findings import Code
from scoresheets.rules.games import BASES, Edition, Kind, appraise, possible_bids
from scoresheets.rules.sheets import score_sheet
from scoresheets.rules.simulation import play_sheet
from scoresheets.rules.totals import Scoring, Tally, add_bonuses
from scoresheets.rules.written import WrittenFoot, WrittenSheet

IN_ROWS = {
    "wrong multiplication": {Code.WRONG_VALUE, Code.LOSS_NOT_DOUBLED},
    "loss not doubled": {Code.LOSS_NOT_DOUBLED},
    "loss added": {Code.LOSS_ADDED},
    "wrong addition": {Code.WRONG_ADDITION},
    "miscopied total": {Code.MISCOPIED_TOTAL, Code.WRONG_ADDITION},  # alike in a seat's last row
    "wrong seat": {Code.WRONG_SEAT},
    "dealer declares": {Code.DEALER_DECLARES},
    "overbid marked won": {Code.OVERBID_MARKED_WON},
    "impossible crosses": {Code.IMPOSSIBLE_GAME},
    "missing row": {Code.MISSING_ROW},
    "doubled row": {Code.REPEATED_ROW},
}
IN_FOOT = {
    "wrong counter": {Code.WRONG_WON, Code.WRONG_LOST},
    "30 for 40": {Code.WRONG_TABLE_BONUS},
    "wrong foot arithmetic": {Code.WRONG_TOTAL},
}
KINDS = IN_ROWS | IN_FOOT


@dataclass(frozen=True)
class Slip:
    kind: str
    game: int | None = None
    seat: int | None = None

    def is_shown_by(self, finding):
        return finding.code in KINDS[self.kind] and finding.game == self.game and self.seat in (None, finding.seat)


def fits(kind, game, value, edition):
    trump = game.declaration and game.declaration.kind != Kind.NULL
    return {
        "wrong multiplication": trump,
        "loss not doubled": value < 0 and appraise(game.declaration, won=False, edition=edition).loss_factor == 2,
        "loss added": value < 0,
        "overbid marked won": trump and 0 < value < 120,
        "impossible crosses": trump,
        "missing row": True,
        "doubled row": True,
    }.get(kind, value != 0)


def slipped_sheet(kinds, seats, scoring, chance, numbered=True):
    """Returns the sheet and its slips. Two slips never share a row, nor stand in neighbouring ones."""
    games = play_sheet(seats, scoring.rounds, chance)
    values = [appraise(g.declaration, won=g.won, edition=scoring.edition).booked if g.seat else 0 for g in games]
    at = {}
    for kind in (kind for kind in kinds if kind in IN_ROWS):
        free = [n for n in range(2, len(games)) if not at.keys() & {n - 1, n, n + 1}]
        if possible := [n for n in free if fits(kind, games[n - 1], values[n - 1], scoring.edition)]:
            at[chance.choice(possible)] = kind
    rows, slips, tallies = [], [], dict.fromkeys(range(1, seats + 1), Tally())
    for number, (game, value) in enumerate(zip(games, values, strict=True), 1):
        kind, deal = at.get(number), Lineup.of(seats).deal(number)
        game = keep_row(kind, game, value, deal, tallies, chance)
        rows += [replace(game, number=number if numbered else None)] * {"missing row": 0, "doubled row": 2}.get(kind, 1)
        if kind:
            slips.append(
                Slip(kind, number + (kind == "missing row") if numbered else len(rows) + (kind == "missing row"))
            )
    foot = keep_foot([kind for kind in kinds if kind in IN_FOOT], list(tallies.values()), scoring, slips, chance)
    return WrittenSheet(seats, tuple(rows), True, foot), slips


def keep_row(kind, game, value, deal, tallies, chance):
    if game.is_passed:
        return game
    seat, declaration, error = game.seat, game.declaration, 0
    match kind:
        case "wrong multiplication":
            # A loss that is too high by whole levels reads as overbid, which no check can tell apart.
            value += chance.choice([-1, 1, -10, 10, BASES[declaration.kind]] if value > 0 else [-1, 1, 3])
        case "loss not doubled":
            value //= 2
        case "loss added":
            error = -2 * value
        case "wrong addition":
            error = chance.choice([-100, -10, -2, -1, 1, 2, 10, 100])
        case "dealer declares":
            seat = deal.dealer
        case "overbid marked won":
            game = replace(game, bid=min(bid for bid in possible_bids() if bid > value))
        case "impossible crosses":
            game = replace(game, declaration=replace(declaration, matadors=chance.choice([0, 12])))
    tallies[seat] = tallies[seat].after(value) + Tally(error)
    running = tallies[seat].points + (chance.choice([-90, -9, 9, 18, 100]) if kind == "miscopied total" else 0)
    if kind == "wrong seat":
        seat = chance.choice([place for place in deal.places if place != seat])
    return replace(game, seat=seat, value=value, running=running)


def keep_foot(kinds, tallies, scoring, slips, chance):
    seats = chance.sample(range(1, len(tallies) + 1), len(kinds))
    errors, written = [0] * len(tallies), list(tallies)
    for kind, seat in zip(kinds, seats, strict=True):
        if kind == "wrong counter":
            written[seat - 1] += chance.choice([Tally(0, 1, 0), Tally(0, 0, 1)])
        if kind == "wrong foot arithmetic":
            errors[seat - 1] = chance.choice([-100, -50, -9, 1, 50, 100])
        if kind != "30 for 40":
            slips.append(Slip(kind, seat=seat))
    results = add_bonuses(chance.choice([tallies, written]), scoring)
    mistake = (10 if len(tallies) == 4 else -10) * ("30 for 40" in kinds)
    slips += [Slip("30 for 40")] * bool(mistake and any(tally.lost for tally in tallies))
    totals = (r.total + error + mistake * r.others_lost for r, error in zip(results, errors, strict=True))
    return WrittenFoot(tuple(written), tuple(totals))


def trial(seed, count, numbered=True):
    """A sheet whose first slip goes through all kinds in turn. Returns its slips and its faults."""
    chance = Random(seed)
    kinds = [list(KINDS)[seed % len(KINDS)], *chance.choices(list(KINDS), k=count - 1)]
    seats = 4 if "dealer declares" in kinds else chance.choice([3, 4])
    scoring = Scoring(chance.choice(list(Edition)), rounds=12)
    sheet, slips = slipped_sheet(kinds, seats, scoring, chance, numbered)
    return slips, score_sheet(sheet, scoring).faults


def located(slips, faults):
    return [slip for slip in slips if any(map(slip.is_shown_by, faults))]


def is_exact(slips, faults):
    return len(located(slips, faults)) == len(slips) == len(faults)


def main(sheets=2800):
    for numbered in (True, False):
        made, found = Counter(), Counter()
        for count in (1, 2, 3):
            trials = [trial(seed, count, numbered) for seed in range(sheets)]
            exact = sum(is_exact(*each) for each in trials)
            unseen = sum(bool(slips and not faults) for slips, faults in trials)
            print(f"numbered={numbered} slips={count}: {exact / sheets:.1%} of sheets exact, {unseen} without a fault")
            made.update(slip.kind for slips, _faults in trials for slip in slips)
            found.update(slip.kind for each in trials for slip in located(*each))
        print(f"  {found.total()} of {made.total()} slips located:", end=" ")
        print(", ".join(f"{kind} {found[kind] / made[kind]:.1%}" for kind in KINDS))


if __name__ == "__main__":
    main()
