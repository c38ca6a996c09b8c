"""Buying and selling gear."""

from typing import Any

from django.http import Http404

from kingdoms.rules import outfitters
from kingdoms.rules.content import Gear, Slot
from kingdoms.views.frame import unmarked
from kingdoms.views.screen import Screen
from portal.api import numbered

SHELVES = {
    Slot.WEAPON: ("<W>eapons", "broadsword"),
    Slot.BODY: ("<B>ody armour", "breastplate"),
    Slot.SHIELD: ("<S>hields", "round-shield"),
    Slot.HELMET: ("<H>elmets", "barbute"),
    Slot.GREAVES: ("<G>reaves", "leg-armor"),
    Slot.CLOAK: ("<C>loaks", "cape"),
    Slot.GAUNTLETS: ("Ga<u>ntlets", "gauntlet"),
    Slot.BOOTS: ("Boo<t>s", "boots"),
}
ALL_ARMOUR = "armour"


class Outfitters(Screen):
    template = guide = "outfitters"
    menu = "kingdoms:outfitters"
    place = "the Outfitters"

    def context(self) -> dict[str, Any]:
        worn = self.lord.worn(self.content)
        return {"shelves": [(slot, label, icon, worn.get(slot)) for slot, (label, icon) in SHELVES.items()]}


class Shelf(Screen):
    """The stock for one slot, or all the armour."""

    template = "shelf"
    guide = "outfitters"
    menu = back = "kingdoms:outfitters"
    place = "the Outfitters"

    def context(self) -> dict[str, Any]:
        shelf = self.kwargs["shelf"]
        if shelf != ALL_ARMOUR and shelf not in SHELVES:
            raise Http404
        stock = [
            key
            for key, gear in self.content.gear.items()
            if gear.slot == shelf or (shelf == ALL_ARMOUR and gear.slot is not Slot.WEAPON)
        ]
        page = self.paged(stock)
        worn = self.lord.worn(self.content).get(shelf)
        return {
            "heading": unmarked(SHELVES[shelf][0]) if shelf in SHELVES else "All armour",
            "mixed": shelf == ALL_ARMOUR,
            "page": page,
            "rows": numbered([self._row(key, self.content.gear[key]) for key in page]),
            "worn": worn,
            "resale": outfitters.resale(worn, self.settings),
        }

    def do_buy(self) -> None:
        self.play(outfitters.buy, self.typed("item"))

    def do_sell(self) -> None:
        self.play(outfitters.sell, self.choice(Slot, "slot"))

    def _row(self, key: str, gear: Gear) -> dict[str, Any]:
        old = self.lord.worn(self.content).get(gear.slot)
        return {
            "key": key,
            "gear": gear,
            "owned": gear is old,
            "warning": old and old.power > gear.power and f"That is weaker than your {old.name}. Trade down?",
            "gain": gear.power - (old.power if old else 0),
            "net_price": outfitters.net_price(self.lord, gear, self.settings, self.content),
            "obstacle": outfitters.buying_obstacle(self.lord, key, self.settings, self.content),
        }
