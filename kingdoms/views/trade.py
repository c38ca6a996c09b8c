"""Drawing up a deal. The draft lives in the address, so nothing is stored until the offer is made."""

from dataclasses import dataclass, replace
from typing import Any, Self

import msgspec
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from kingdoms.rules import trade
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import Lord, Terms
from kingdoms.views.rooms import InRoom
from portal.kit.amounts import parse_amount, settle_amount
from portal.kit.refusal import Refusal, refuse


@dataclass(frozen=True)
class Draft:
    side: str  # which of the two lists has the number keys
    slots: frozenset[Slot]
    request: str  # gold, as typed
    offer: str

    @classmethod
    def read(cls, request: HttpRequest) -> Self:
        query, typed = request.GET, request.POST or request.GET
        slots = frozenset(slot for slot in Slot if slot in query.get("slots", "").split(","))
        side = "offer" if query.get("side") == "offer" else "request"
        return cls(side, slots, typed.get("request", ""), typed.get("offer", ""))

    def sums(self, lord: Lord, partner: Lord) -> tuple[int, int, str]:
        """The gold given, the gold taken, and what is wrong with either."""
        taken, problem = _gold(self.request, partner)
        given, own_problem = _gold(self.offer, lord)
        return given, taken, problem or own_problem

    def link(self, **changes: Any) -> str:
        changed = replace(self, **changes)
        return "?" + urlencode(vars(changed) | {"slots": ",".join(sorted(changed.slots))})


class Trade(InRoom):
    template = "tavern/trade"
    guide = "trading"
    reject_label = "Re<j>ect"  # R is Request here

    def context(self) -> dict[str, Any]:
        context = super().context()
        if not (partner := self.chosen()):
            return context
        draft = Draft.read(self.request)
        given, taken, problem = draft.sums(self.lord, partner)
        terms = trade.draw_up(self.lord, partner, draft.slots, given, taken)
        obstacle = trade.obstacle(self.lord, partner, terms, self.settings, self.content)
        return context | {
            "partner": partner,
            "columns": [
                self._column(draft, "request", partner, trade.value(terms.taken, taken, self.content)),
                self._column(draft, "offer", self.lord, trade.value(terms.given, given, self.content)),
            ],
            "terms": msgspec.json.encode(terms).decode(),
            "problem": problem,
            "obstacle": obstacle,
            "items_left": trade.items_left_on(partner, self.settings),
        }

    def do_make(self) -> None:
        draft = Draft.read(self.request)
        try:
            terms = msgspec.json.decode(self.typed("terms"), type=Terms)
        except (msgspec.DecodeError, RecursionError):
            raise Refusal(trade.VOID) from None
        if "request" in self.request.POST and (partner := self.chosen()):
            # The sums as they were last typed, which the terms on the page may not have caught up with.
            given, taken, problem = draft.sums(self.lord, partner)
            refuse(problem)
            terms = msgspec.structs.replace(terms, gold_given=given, gold_taken=taken)
        self.play_as(self.order(self.typed("to")), trade.make_offer, terms)
        self.go_to = reverse("kingdoms:private_room")
        if self.lord.offer:
            self.go_to += "?" + urlencode({"deal": self.request.path + draft.link()})

    def _column(self, draft: Draft, side: str, owner: Lord, value: int) -> dict[str, Any]:
        def key(number: int) -> str:
            return f"<{number}>" if draft.side == side else str(number)

        worn = owner.worn(self.content)
        rows = [
            {
                "label": key(number),
                "slot": slot,
                "gear": worn.get(slot),
                "chosen": slot in draft.slots,
                "link": draft.link(side=side, slots=draft.slots ^ {slot}),
            }
            for number, slot in enumerate(Slot, 1)
        ]
        return {
            "side": side,
            "label": f"<{side[0].upper()}>{side[1:]}",
            "link": draft.link(side=side),
            "is_open": draft.side == side,
            "owner": owner,
            "rows": rows,
            "gold_label": f"{key(len(Slot) + 1)} Gold",
            "gold": getattr(draft, side),
            "value": value,
        }


def _gold(typed: str, owner: Lord) -> tuple[int, str]:
    """The sum, or none and what is wrong with it."""
    if typed.strip() in ("", "0"):
        return 0, ""
    try:
        return settle_amount(
            parse_amount(typed), owner.gold, f"{owner.plain_name} has {owner.gold:,} gold in hand."
        ), ""
    except Refusal as refusal:
        return 0, refusal.sentence
