"""Editing a lord. Sysops play too, so no account or estate is shown, which would give an Agent away."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest

from kingdoms.actions import sysop
from kingdoms.actions.data import DATA
from kingdoms.models import Character
from kingdoms.rules.content import Slot
from kingdoms.rules.decrees import FIGURES, Decree
from kingdoms.rules.lord import Lord
from portal.api import Done, Shown, realm_of, request_id_of, user_of
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.handles import spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

PAGE_LENGTH = 25


class LordForm(forms.Form):
    """Each field carries what it first showed, so that only what the sysop changed is changed."""

    def __init__(self, lord: Lord, *args: Any) -> None:
        super().__init__(*args)
        self.fields["to_hand"] = _gold_field("hand", lord.gold)
        self.fields["to_vault"] = _gold_field("the vault", lord.vault)
        for name, (label, least, most) in FIGURES.items():
            self.fields[name] = forms.IntegerField(
                label=label, min_value=least, max_value=most, **_showing(getattr(lord, name))
            )
        for slot in Slot:
            worn = lord.gear.get(slot, "")
            self.fields[slot.value] = forms.ChoiceField(choices=_wardrobe(slot, worn), **_showing(worn))
        self.fields["why"] = forms.CharField(
            label="Reason, for the audit log", max_length=200, required=False
        )

    @property
    def decree(self) -> Decree:
        chosen = {name: self.cleaned_data[name] for name in self.changed_data if name in self.data}
        return Decree(
            {name: chosen[name] for name in FIGURES if chosen.get(name) is not None},
            {slot: chosen[slot] for slot in Slot if slot in chosen},
            chosen.get("to_hand") or 0,
            chosen.get("to_vault") or 0,
        )


def _showing(value: object) -> dict[str, Any]:
    return {"initial": value, "show_hidden_initial": True, "required": False}


def _gold_field(place: str, held: int) -> forms.IntegerField:
    return forms.IntegerField(
        label=f"Add to the {held:,} gold in {place}",
        min_value=-MAX_AMOUNT,
        max_value=MAX_AMOUNT,
        required=False,
    )


def _wardrobe(slot: Slot, worn: str) -> list[tuple[str, str]]:
    pieces = {
        key: f"{gear.name} ({gear.power:,})" for key, gear in DATA.content.gear.items() if gear.slot is slot
    }
    choices = {"": "Nothing"} | pieces
    choices.setdefault(worn, worn)  # an override has taken it out of the game
    return list(choices.items())


def lords(request: HttpRequest) -> Shown | Done:
    everyone = Character.objects.of(realm_of(request))
    if chosen := clean_line(request.GET.get("lord", "")):
        if not (row := everyone.filter(public_id=chosen).first()):
            raise Http404
        return _sheet(request, row)
    sought = clean_line(request.GET.get("q", ""))
    found = everyone.filter(spelling__contains=spelling_of(sought)) if sought else everyone
    page = Paginator(found.order_by("standing", "-score", "public_id"), PAGE_LENGTH).get_page(
        request.GET.get("page")
    )
    return Shown("kingdoms/sysop/lords.html", {"page": page, "sought": sought})


def _sheet(request: HttpRequest, row: Character) -> Shown | Done:
    form, refusal = LordForm(row.as_lord(), request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        try:
            why, request_id = form.cleaned_data["why"], request_id_of(request)
            changes = sysop.edit(realm_of(request), user_of(request), row, form.decree, why, request_id)
            return Done(f"Changed {changes}.")
        except Refusal as refused:
            refusal = f"Nothing was saved. {refused.sentence}"
    elif form.is_bound:
        refusal = "Nothing was saved. See below."
    return Shown("kingdoms/sysop/lord.html", {"handle": row.handle, "form": form, "refusal": refusal})
