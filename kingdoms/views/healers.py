"""The temple: healing, potions and the standing order for when one is away."""

from typing import Any

from kingdoms.rules import healers
from kingdoms.views.screen import Screen


class Healers(Screen):
    template = guide = "healers"
    menu = "kingdoms:healers"
    place = "the Healers"

    def context(self) -> dict[str, Any]:
        lord, settings = self.lord, self.settings
        points, tithe = healers.affordable_healing(lord, settings), healers.tithe(lord, settings)
        return {
            "tithe": tithe,
            "points": points,
            "price": points * tithe,
            "healing_obstacle": healers.healing_obstacle(lord, settings),
            "potion_obstacle": healers.potion_obstacle(lord),
        }

    def do_heal(self) -> None:
        self.play(healers.heal)

    def do_heal_some(self) -> None:
        self.play(healers.heal, self.amount())

    def do_buy(self) -> None:
        self.play(healers.buy_potions, self.amount())

    def do_drink(self) -> None:
        self.play(healers.drink_potion)

    def do_absent(self) -> None:
        self.play(healers.set_absent_healing, self.number())
