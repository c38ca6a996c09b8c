"""The lord's own troops, land and food."""

from typing import Any

from django.http import Http404

from kingdoms.rules import gold
from kingdoms.rules.content import Gear, Slot
from kingdoms.rules.estate import Troop
from kingdoms.rules.realms import army, food, land, troops
from kingdoms.views.realms.holding import Holding
from kingdoms.views.realms.screen import RealmsScreen
from portal.api import numbered


class Troops(RealmsScreen):
    template = "realms/troops"
    guide = "army"
    menu = "kingdoms:troops"

    def do_barracks(self) -> None:
        self.play(army.build_barracks, self.amount())

    def do_hire(self) -> None:
        self.play(army.hire, self.amount())

    def do_deploy(self) -> None:
        self.play(army.deploy, self.deployment())


class Kit(RealmsScreen):
    """The Outfitter's stock for soldiers."""

    template = "realms/kit"
    guide = "army"
    menu = back = "kingdoms:troops"
    place = "the Outfitters"

    @property
    def slot(self) -> Slot:
        if self.kwargs["slot"] not in troops.KIT_SLOTS:
            raise Http404
        return Slot(self.kwargs["slot"])

    @property
    def troop(self) -> Troop:
        return self.lord.estate.troop

    def context(self) -> dict[str, Any]:
        page = self.paged([(key, gear) for key, gear in self.content.gear.items() if gear.slot is self.slot])
        return {
            "troop": self.troop,
            "page": page,
            "rows": numbered([self._row(key, gear) for key, gear in page]),
            "has_kit": bool(troops.kit(self.troop, self.slot, self.content)),
            "resale": army.trade_in(self.troop, self.slot, "", self.settings, self.content),
        }

    def obstacle(self, key: str, price: int) -> str | None:
        return army.outfit_obstacle(self.troop, key, self.content) or gold.shortfall(self.lord, price)

    def do_buy(self) -> None:
        self.play(army.outfit, self.typed("item"))

    def do_sell(self) -> None:
        self.play(army.sell_kit, self.slot)

    def _row(self, key: str, gear: Gear) -> dict[str, Any]:
        price = army.outfit_price(self.troop, key, self.settings, self.content)
        held = troops.kit(self.troop, self.slot, self.content)
        is_worse = any(self.content.gear[each].power > gear.power for each in held)
        return {
            "key": key,
            "gear": gear,
            "each": army.kit_price(gear, self.settings),
            "price": price,
            "owned": 0 < self.troop.soldiers <= self.troop.gear.get(key, 0),
            "obstacle": self.obstacle(key, price),
            "warning": is_worse and "Some of the soldiers have better, which would be sold. Go on?",
        }


class Land(RealmsScreen):
    template = "realms/land"
    guide = "land"
    menu = "kingdoms:land"

    def context(self) -> dict[str, Any]:
        lord = self.lord
        castles = [each for each in self.open_realms if lord.master or each.id in lord.agents]
        return {"castles": [(each, lord.estate.shipments.get(each.id, 0)) for each in castles]}

    def do_land(self) -> None:
        self.play(land.buy, self.amount())

    def do_invest(self) -> None:
        self.play(land.invest, self.amount())

    def do_rations(self) -> None:
        self.play(food.set_rations, self.number())

    def do_ship(self) -> None:
        self.play(food.ship, self.typed("to"), self.packs())


class Forecast(RealmsScreen):
    template = "realms/forecast"
    guide = "land"
    menu = "kingdoms:forecast"

    def context(self) -> dict[str, Any]:
        return {
            "agents": [
                (
                    agency,
                    self.atlas.bare_name(realm),
                    Holding(agency.statement.estate, self.settings, self.content),
                )
                for realm, agency in self.lord.agents.items()
                if agency.statement
            ]
        }
