"""Building a castle abroad, and giving orders to its Agent."""

from datetime import UTC, datetime
from typing import Any

from django.http import Http404
from django.urls import reverse

from kingdoms.actions.realms.orders import hashed
from kingdoms.rules import gold, outfitters
from kingdoms.rules.atlas import Abroad
from kingdoms.rules.content import MONSTER_LEVELS, Sex, Slot
from kingdoms.rules.estate import Agency, Estate, Troop
from kingdoms.rules.lord import GUARD_ROOMS
from kingdoms.rules.realms import army, castles, goods, orders
from kingdoms.rules.training import Attribute
from kingdoms.views.outfitters import SHELVES
from kingdoms.views.realms.estate import Kit
from kingdoms.views.realms.holding import Holding
from kingdoms.views.realms.screen import AbroadScreen, RealmsScreen
from portal.api import neighbours, numbered
from portal.kit.amounts import All
from portal.kit.refusal import Refusal
from portal.kit.text import counted

PAGES = {
    "status": "<1> Status",
    "gold": "<2> Gold",
    "fortify": "<3> Fortify",
    "develop": "<4> Develop",
    "land": "<5> Land",
}


def _can_be_visited(realm_id: str) -> bool:
    return any(each.id == realm_id and each.address for each in neighbours())


class Build(AbroadScreen):
    template = "realms/build"
    guide = "agents"
    menu = "kingdoms:build"

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "agency": self.lord.agents.get(self.there.id),
            "obstacle": castles.building_obstacle(self.lord, self.there.id),
            "shortfall": gold.shortfall(self.lord, self.settings.castle_price),
            "can_visit": _can_be_visited(self.there.id),
            "name": self.remembered("name"),
        }

    def do_build(self) -> None:
        if self.typed("password") != self.typed("again"):
            raise Refusal("The two passwords differ.")
        sex, password = self.choice(Sex, "sex"), hashed(self.typed("password"))
        self.dispatch_order(castles.build, self.there.id, self.typed("name"), sex, password)


class Agents(RealmsScreen):
    template = "realms/agents"
    guide = "agents"
    menu = "kingdoms:agents"

    def context(self) -> dict[str, Any]:
        rows = [(realm, self.atlas.bare_name(realm), agency) for realm, agency in self.lord.agents.items()]
        return {"rows": numbered(rows), "no_authority": castles.NO_AUTHORITY}


class AgentScreen(RealmsScreen):
    """About the Agent on the realm that the address names. Its figures are as it last reported them."""

    guide = "agents"
    menu = back = "kingdoms:agents"

    @property
    def via(self) -> str:
        realm: str = self.kwargs["realm"]
        return realm

    @property
    def agency(self) -> Agency:
        return self.lord.agents[self.via]

    @property
    def estate(self) -> Estate:
        return self.agency.statement.estate if self.agency.statement else Estate()

    def detour(self) -> str | None:
        return super().detour() or (None if self.via in self.lord.agents else "kingdoms:agents")

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "agency": self.agency,
            "statement": self.agency.statement,
            "heard_at": datetime.fromtimestamp(self.agency.heard_at, UTC),
            "realm_name": self.atlas.bare_name(self.via),
            "theirs": Holding(self.estate, self.settings, self.content),
        }


class Agent(AgentScreen):
    too_many = 0  # soldiers for its beds, which the player must send a second time

    def context(self) -> dict[str, Any]:
        page, pages = self.tabs(PAGES, "page")
        self.template = f"realms/agent/{page}"
        lord, statement = self.lord, self.agency.statement
        guards = statement.guards if statement else [0] * GUARD_ROOMS
        castles_elsewhere = [realm for realm in (self.atlas.here, *lord.agents) if realm != self.via]
        worn = {slot: self.content.gear.get(key) for slot, key in statement.gear.items()} if statement else {}
        return super().context() | {
            "pages": pages,
            "can_visit": _can_be_visited(self.via),
            "wealth": goods.wealth(lord),
            "spare_experience": goods.spare_experience(lord, self.content),
            "rooms": list(enumerate(guards, 1)),
            "weakest": {"room": guards.index(min(guards)) + 1, "level": min(guards) + 1},
            "monsters": [(level, orders.monster_price(level, self.settings)) for level in MONSTER_LEVELS],
            "shelves": [(slot, label, worn.get(slot)) for slot, (label, _) in SHELVES.items()],
            "attributes": [
                (each, getattr(statement, each, self.settings.starting_attributes)) for each in Attribute
            ],
            "castles": [
                (
                    self.atlas.realms.get(realm) or Abroad(realm, self.atlas.here_name),
                    self.estate.shipments.get(realm, 0),
                )
                for realm in castles_elsewhere
            ],
        }

    def do_query(self) -> None:
        self.dispatch_order(orders.query, self.via)

    def do_password(self) -> None:
        self.dispatch_order(orders.change_password, self.via, hashed(self.typed("password")))

    def do_send_gold(self) -> None:
        self.dispatch_order(orders.send_gold, self.via, self.amount())

    def do_take_gold(self) -> None:
        self.dispatch_order(orders.take_gold, self.via, self.amount())

    def do_experience(self) -> None:
        self.dispatch_order(orders.send_experience, self.via, self.amount())

    def do_barracks(self) -> None:
        self.dispatch_order(orders.send_barracks, self.via, self.amount())

    def do_soldiers(self) -> None:
        amount, at_home = self.amount(), self.lord.estate.troop.soldiers
        count, beds = at_home if amount is All.ALL else amount, max(0, army.free_beds(self.estate))
        if beds < count <= at_home and self.typed("insists") != str(count):
            self.too_many = count
            raise Refusal(
                f"Your Agent last reported {counted(beds, 'free bed')}. Any soldiers beyond that will desert."
            )
        self.dispatch_order(orders.send_soldiers, self.via, self.amount())

    def do_monster(self) -> None:
        self.dispatch_order(orders.send_monster, self.via, self.number("room"), self.number("level"))

    def do_deploy(self) -> None:
        self.dispatch_order(orders.deploy, self.via, self.deployment())

    def do_train(self) -> None:
        self.dispatch_order(orders.train, self.via, self.choice(Attribute, "attribute"), self.amount())

    def do_land(self) -> None:
        self.dispatch_order(orders.buy_land, self.via, self.amount())

    def do_invest(self) -> None:
        self.dispatch_order(orders.invest, self.via, self.amount())

    def do_rations(self) -> None:
        self.dispatch_order(orders.set_rations, self.via, self.number())

    def do_food(self) -> None:
        self.dispatch_order(orders.send_food, self.via, self.amount())

    def do_ship(self) -> None:
        self.dispatch_order(orders.ship, self.via, self.typed("to"), self.packs())


class AgentArms(AgentScreen):
    """The Outfitter's stock for one slot, at the Agent's expense."""

    template = "realms/agent/arms"
    place = "the Outfitters"

    def context(self) -> dict[str, Any]:
        if (slot := self.kwargs["slot"]) not in SHELVES:
            raise Http404
        statement, stock = self.agency.statement, self.content.gear
        worn = stock.get(statement.gear.get(slot, "")) if statement else None
        page = self.paged([key for key, gear in stock.items() if gear.slot == slot])
        rows = [
            {
                "key": key,
                "gear": stock[key],
                "price": stock[key].price - outfitters.resale(worn, self.settings),
                "owned": stock[key] is worn,
                "warning": worn
                and worn.power > stock[key].power
                and f"That is weaker than its {worn.name}. Go on?",
            }
            for key in page
        ]
        self.back_address = reverse("kingdoms:agent", args=[self.via, "develop"])
        return super().context() | {"page": page, "rows": numbered(rows), "slot": Slot(slot)}

    def do_buy(self) -> None:
        self.dispatch_order(orders.arm, self.via, self.typed("item"))


class AgentKit(AgentScreen, Kit):
    template = "realms/kit"

    @property
    def troop(self) -> Troop:
        return self.estate.troop

    def context(self) -> dict[str, Any]:
        self.back_address = reverse("kingdoms:agent", args=[self.via, "fortify"])
        return super().context()

    def obstacle(self, key: str, price: int) -> str | None:
        """Only the Agent knows how things stand by now."""
        return army.stock_obstacle(key, self.content)

    def do_buy(self) -> None:
        self.dispatch_order(orders.outfit, self.via, self.typed("item"))

    def do_sell(self) -> None:
        self.dispatch_order(orders.sell_kit, self.via, self.slot)
