"""Hiring guards."""

from typing import Any

from django.http import Http404

from kingdoms.rules import castle, monsters
from kingdoms.views.frame import level_key
from kingdoms.views.screen import Screen


class Castle(Screen):
    template = guide = "castle"
    menu = "kingdoms:castle"


class CastleRoom(Screen):
    template = "castle_room"
    guide = "castle"
    menu = back = "kingdoms:castle"

    @property
    def room(self) -> int:
        if self.kwargs["room"] not in castle.ROOMS:
            raise Http404
        return int(self.kwargs["room"])

    def context(self) -> dict[str, Any]:
        offers = [
            {
                "tier": tier,
                "label": level_key(level),
                "icon": monsters.emblem(level, self.content),
                "price": castle.guard_price(level, self.settings),
                "obstacle": castle.hiring_obstacle(self.lord, self.room, level, self.settings),
            }
            for level, tier in self.content.tier.items()
        ]
        return {"room": self.room, "guard": self.lord.guards[self.room - 1], "offers": offers}

    def do_hire(self) -> None:
        self.play(castle.hire_guard, self.room, self.number("level"))

    def do_dismiss(self) -> None:
        self.play(castle.dismiss_guard, self.room)
