"""Where gold is spent and kept: the Healers, the vault, the castle, the Outfitters and training."""

from typing import Any

from django.http import Http404

from kingdoms.rules import castle, gold, healers, levels, monsters, outfitters, training, vault
from kingdoms.rules.content import Gear, Slot
from kingdoms.rules.training import Attribute
from kingdoms.views.frame import level_key, unmarked
from kingdoms.views.screen import Screen
from portal.api import numbered
from portal.kit.amounts import parse_amount
from portal.kit.refusal import Refusal
from portal.kit.text import counted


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


class Vault(Screen):
    template = guide = "vault"
    menu = "kingdoms:vault"

    def context(self) -> dict[str, Any]:
        lord, settings = self.lord, self.settings
        return {
            "overdraft": vault.overdraft(lord, settings),
            "withdrawable": vault.withdrawable(lord, settings),
            "interest": vault.interest(lord, settings),
            "spare": gold.spare(lord, settings),
            "giving_obstacle": vault.giving_obstacle(lord, settings),
        }

    def do_deposit(self) -> None:
        self.play(vault.deposit, self.amount())

    def do_withdraw(self) -> None:
        self.play(vault.withdraw, self.amount())

    def do_transfer(self) -> None:
        self.play_as(self.order(self.named(self.typed("to")).public_id), vault.transfer, self.amount())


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


SCHOOLS = {
    Attribute.AGILITY: ("<G>ymnasium", "acrobatic", "Agility adds to your defence."),
    Attribute.INTELLIGENCE: ("<L>ibrary", "bookshelf", "Intelligence sets the hit points of each new level."),
    Attribute.STRENGTH: ("<W>eights Room", "weight-lifting-up", "Strength adds to your attack."),
}


class Development(Screen):
    template = "development"
    guide = "training"
    menu = "kingdoms:development"

    def context(self) -> dict[str, Any]:
        schools = []
        for attribute, (label, icon, use) in SCHOOLS.items():
            held = training.held(self.lord, attribute)
            price = training.price(held, 1, self.settings)
            obstacle = training.obstacle(self.lord, attribute, self.content) or gold.shortfall(
                self.lord, price
            )
            terms = {"held": held, "price": price, "obstacle": obstacle}
            schools.append({"attribute": attribute, "label": label, "icon": icon, "use": use} | terms)
        return {
            "schools": schools,
            "quote": self._quote(),
            "hit_points_a_level": levels.hit_points_a_level(self.lord.intelligence),
        }

    def _quote(self) -> str:
        """What the sessions being typed would cost."""
        try:
            held = training.held(self.lord, Attribute(self.request.GET.get("attribute", "")))
            amount = parse_amount(self.request.GET.get("amount", ""))
            sessions = training.sessions_for(held, amount, self.lord.gold, self.settings)
        except (Refusal, ValueError):
            return ""
        return f"{counted(sessions, 'session')} for {training.price(held, sessions, self.settings):,} gold."

    def do_train(self) -> None:
        self.play(training.train, self.choice(Attribute, "attribute"), self.amount())
