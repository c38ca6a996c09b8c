"""Invasions and spies."""

from typing import Any
from zoneinfo import ZoneInfo

from kingdoms.actions.realms.orders import lords_of, refuse_protected
from kingdoms.rules import gold
from kingdoms.rules.estate import Objective
from kingdoms.rules.realms import invasions, spies
from kingdoms.views.realms.screen import AbroadScreen
from portal.api import numbered
from portal.kit.refusal import Refusal

NAMES_OFFERED = 200
OBJECTIVES = {
    Objective.LAND: "The land: cut its production",
    Objective.STORES: "The stores: take food",
    Objective.CASTLE: "The castle: take gold",
}


class WarScreen(AbroadScreen):
    guide = "invasions"

    @property
    def target(self) -> str:
        if not self.typed("target").strip():
            raise Refusal("Name a lord of that realm. The Recon lists them.")
        return self.typed("target")

    def context(self) -> dict[str, Any]:
        lords = lords_of(self.realm, self.there.id)[:NAMES_OFFERED]
        return super().context() | {"lords": lords, "target": self.remembered("target")}


class Invade(WarScreen):
    template = "realms/invade"
    menu = "kingdoms:invade"
    offers_home = True

    def context(self) -> dict[str, Any]:
        zone, ahead = ZoneInfo(self.realm.time_zone), range(1, invasions.MOST_DAYS_AHEAD + 1)
        agents = [(via, agency, self.atlas.bare_name(via)) for via, agency in self.lord.agents.items()]
        return super().context() | {
            "from_home": self.there.id != self.atlas.here,
            "agents": [each for each in agents if each[0] != self.there.id],
            "objectives": OBJECTIVES.items(),
            "dates": [
                (days, self.realm.day + days, self.realm.dawn_in(days).astimezone(zone).date())
                for days in ahead
            ],
            "typed": self.request.POST,  # so that the next army of a joint attack needs little retyping
            "target": self.typed("target") or self.remembered("target"),
        }

    def do_invade(self) -> None:
        refuse_protected(self.realm, self.there.id, self.target)
        plan = (
            self.there.id,
            self.target,
            self.choice(Objective, "objective"),
            self.amount(),
            self.number("days"),
        )
        if via := self.typed("via"):
            self.dispatch_order(invasions.invade_by_agent, via, *plan)
        else:
            self.dispatch_order(invasions.invade, *plan)


class Spies(WarScreen):
    template = "realms/spies"
    guide = "spies"
    menu = "kingdoms:spies"

    def context(self) -> dict[str, Any]:
        grades = [
            {
                "key": key,
                "spy": spy,
                "chances": [spies.chance(spy.skill, watch) for watch in (10, 60, 200)],
                "obstacle": gold.shortfall(self.lord, spy.price),
            }
            for key, spy in self.content.spies.items()
        ]
        return super().context() | {
            "grades": numbered(grades),
            "left": spies.spies_left(self.lord, self.settings),
        }

    def do_spy(self) -> None:
        if not self.typed("grade"):
            raise Refusal("Choose a spy.")
        self.dispatch_order(spies.send, self.there.id, self.target, self.typed("grade"))
