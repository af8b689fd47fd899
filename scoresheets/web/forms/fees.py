"""A fee with its destination, and what one participant has agreed to pay."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoresheets.models import Fee, Participant, Pot, Tournament
from scoresheets.queries.rankings import SINGLES
from scoresheets.rules import limits
from scoresheets.rules.money.fees import CLUB, SERIES_WINNER, FeeKind, entry_money
from scoresheets.services.fees import USUAL_ENTRY_CENTS, USUAL_LADDER
from scoresheets.web.forms.fields import AmountField, FigureField
from scoresheets.wording.figures import money
from scoresheets.wording.money import pot_name
from scoresheets.wording.rankings import RANKINGS

_SPARE_STEPS = 2
_USUAL_STEPS = {FeeKind.LADDER: USUAL_LADDER, FeeKind.PLACE: [(1, 50), (2, 100), (3, 150), (4, 200)]}


def possible_pots(tournament: Tournament) -> dict[str, Pot]:
    """One for each ranking and one for the series, none of them saved."""
    pots = {name: Pot(tournament=tournament, ranking=name) for name in RANKINGS}
    return {SINGLES: pots.pop(SINGLES), "series": Pot(tournament=tournament, each_series=True)} | pots


class FeeForm(forms.Form):
    def __init__(self, data: QueryDict | None, fee: Fee) -> None:
        super().__init__(data)
        self.fee, self.kind = fee, FeeKind(fee.kind)
        steps = list(fee.steps or _USUAL_STEPS.get(self.kind, [(1, None)]))
        steps += [(None, None)] * _SPARE_STEPS * (self.kind == FeeKind.LADDER)
        self.count = len(steps)
        for index, (start, cents) in enumerate(steps):
            label = _("Place %(rank)d") % {"rank": start} if self.kind == FeeKind.PLACE else _("Amount in €")
            if self.kind == FeeKind.LADDER:
                self.fields[f"from_{index}"] = FigureField(
                    1, limits.GAMES_PER_SHEET, label=_("From lost game no."), initial=start, required=not index
                )
            required = not index or self.kind == FeeKind.PLACE
            self.fields[f"cents_{index}"] = AmountField(label=label, initial=cents, required=required)
        self.pots = {str(pot.pk): pot for pot in fee.tournament.pots.all()}
        own = [(key, pot_name(pot.name, pot.rule)) for key, pot in self.pots.items()]
        new = {f"new-{key}": pot for key, pot in possible_pots(fee.tournament).items()}
        others = [("club", pot_name("", CLUB)), ("winner", pot_name("", SERIES_WINNER))]
        if self.kind == FeeKind.SIDE:
            own, others = [choice for choice in own if choice[0] == str(fee.pot_id)], []
        self.pots |= new
        self.fields["destination"] = forms.ChoiceField(
            label=_("Goes to"),
            choices=[*others, *own, (_("A new pot for"), [(key, pot_name("", pot.rule)) for key, pot in new.items()])],
            initial="winner"
            if fee.to_winner
            else str(fee.pot_id or ("new-women" if self.kind == FeeKind.SIDE else "club")),
        )

    def rows(self) -> Iterator[list[forms.BoundField]]:
        for index in range(self.count):
            yield [self[name] for name in (f"from_{index}", f"cents_{index}") if name in self.fields]

    def clean(self) -> dict[str, Any]:
        for index in range(self.count * (self.kind == FeeKind.LADDER)):
            names = (f"from_{index}", f"cents_{index}")
            if len(empty := [name for name in names if self.cleaned_data.get(name, 0) is None]) == 1:
                self.add_error(empty[0], _("Fill in both fields of a step, or neither."))
        return self.cleaned_data

    def steps(self) -> list[tuple[int, int]]:
        data = self.cleaned_data
        steps = [(data.get(f"from_{index}", index + 1), data[f"cents_{index}"]) for index in range(self.count)]
        return [step for step in steps if step[1] is not None]

    def with_destination(self) -> Fee:
        destination = self.cleaned_data["destination"]
        self.fee.pot, self.fee.to_winner = self.pots.get(destination), destination == "winner"
        return self.fee


class EntryForm(forms.Form):
    """It has only the fields that the tournament's fees call for; without fees, none."""

    def __init__(self, data: QueryDict | None, tournament: Tournament, participant: Participant | None = None) -> None:
        super().__init__(data)
        fees = list(tournament.fees.select_related("pot"))
        self.usual = entry_money([fee.rule for fee in fees])
        agreed = participant.entry_cents if participant else None
        if self.usual:
            initial = self.usual if agreed is None else agreed
            self.fields["entry_cents"] = AmountField(label=_("Entry money in €"), initial=initial, required=False)
        sides = [
            (fee.pk, f"{pot_name(fee.pot.name, fee.pot.rule)} + {money(fee.rule.rate())}")
            for fee in fees
            if fee.kind == FeeKind.SIDE and fee.pot
        ]
        if sides:
            self.fields["sides"] = forms.TypedMultipleChoiceField(
                label=_("Side rankings"),
                choices=sides,
                coerce=int,
                initial=[fee.pk for fee in participant.side_fees.all()] if participant else [],
                required=False,
                widget=forms.CheckboxSelectMultiple({"class": "options"}),
            )

    def agreement(self) -> tuple[int | None, list[int]]:
        return self.cleaned_data.get("entry_cents"), self.cleaned_data.get("sides", [])


class OpeningForm(forms.Form):
    entry_cents = AmountField(label=gettext_lazy("Entry money in €"), initial=USUAL_ENTRY_CENTS)


class CountForm(forms.Form):
    opening_cents = AmountField(label=gettext_lazy("Change put in beforehand"), required=False)
    counted_cents = AmountField(label=gettext_lazy("Counted"), required=False)
