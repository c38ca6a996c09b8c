"""Whatever is done on three realms, each packet can be read, and goods go only to the named sinks."""

from collections import Counter, deque
from copy import deepcopy

import msgspec
import pytest

from kingdoms.rules import lifetime
from kingdoms.rules.content import Sex, Slot
from kingdoms.rules.estate import Deployment, House, Objective
from kingdoms.rules.lord import Lord, Standing
from kingdoms.rules.realms import (
    army,
    castles,
    convoys,
    discharge,
    food,
    goods,
    invasions,
    land,
    mail,
    orders,
    packets,
    returns,
    service,
    sieges,
    spies,
    statements,
)
from kingdoms.rules.settings import Settings
from kingdoms.rules.training import Attribute
from kingdoms.tests.rules.realms.cast import REALMS, carried, holder, rich, turn_in, written_off
from portal.kit.amounts import MAX_AMOUNT, All
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

STEPS = 1500
KINDS = ("gold", "soldiers", "gear", "food", "barracks")
PLAYERS = ("Ann", "Bob", "Cat")
NAMES = [*PLAYERS, *PLAYERS, *(f"{name}s Agent" for name in PLAYERS), "", "^R" * 40 + "Zoë", "x" * 500]
NUMBERS = [-1, 0, 1, 1, 3, 7, 10, 30, 10**6, MAX_AMOUNT, 10**30]
AMOUNTS = [All.ALL, -1, 0, 1, 2, 7, 60, 60, 900, 30_000, 10**6, MAX_AMOUNT, 10**30]
GEAR = ["boar-spear", "chair-leg", "quilted-jack", "the-last-word", "pot-lid", "", "\0"]
POSTS = [
    Deployment(),
    Deployment(0, 0, 0),
    Deployment(0, 100, 0),
    Deployment(-1, 0, 0),
    Deployment(99, 99, 0),
]
WORDS = ["Hail", "\0\x1b[2J\u202e", "\U0001d538" * 4000, "x" * 4001]
AIMS, DAYS = list(Objective), [0, 0, 0, 1, 2, 30, 31, -1]

MOVES = [
    (army.build_barracks, AMOUNTS),
    *[(army.hire, AMOUNTS)] * 2,
    (army.outfit, GEAR),
    (army.sell_kit, list(Slot)),
    (army.deploy, POSTS),
    (land.buy, [1, 5, -1, 10**30]),
    (land.invest, AMOUNTS),
    (food.set_rations, NUMBERS),
    (food.ship, REALMS, NUMBERS),
    *[(invasions.invade, REALMS, NAMES, AIMS, AMOUNTS, DAYS)] * 4,
    *[(invasions.invade_by_agent, REALMS, REALMS, NAMES, AIMS, AMOUNTS, DAYS)] * 4,
    (orders.query, REALMS),
    (orders.arm, REALMS, GEAR),
    (orders.outfit, REALMS, GEAR),
    (orders.sell_kit, REALMS, list(Slot)),
    (orders.train, REALMS, list(Attribute), AMOUNTS),
    (orders.buy_land, REALMS, AMOUNTS),
    (orders.invest, REALMS, AMOUNTS),
    (orders.set_rations, REALMS, NUMBERS),
    (orders.deploy, REALMS, POSTS),
    (orders.ship, REALMS, REALMS, NUMBERS),
    (orders.take_gold, REALMS, AMOUNTS),
    (orders.send_monster, REALMS, NUMBERS, NUMBERS),
    (orders.send_gold, REALMS, AMOUNTS[1:]),
    (orders.send_food, REALMS, AMOUNTS),
    *[(orders.send_barracks, REALMS, AMOUNTS), (orders.send_soldiers, REALMS, AMOUNTS)] * 2,
    (orders.send_experience, REALMS, AMOUNTS),
    (spies.send, REALMS, NAMES, ["pot-boy", "nobody-at-all", "parrot"]),
    (mail.send_abroad, REALMS, NAMES, WORDS),
    (mail.dictate, REALMS, REALMS, NAMES, WORDS),
]
# Gold may enter or leave the game only for these reasons. Under any other it is on its way somewhere.
TOWN = {
    "barracks",
    "soldiers",
    "soldiers' gear",
    "resale",
    "land",
    "investment",
    "gear",
    "training",
    "birthright",
}


def held_by(lord):
    estate = lord.estate
    counts = (lord.gold + lord.vault, estate.troop.soldiers, sum(estate.troop.gear.values()))
    return Counter(dict(zip(KINDS, (*counts, estate.food, estate.barracks), strict=True)))


def cargo_of(body):
    cargo = body.cargo if isinstance(body, packets.Dispatch) else getattr(body, "goods", None)
    return Counter(goods.tally(cargo) if cargo else {})


class Net:
    """Realms in memory. `due` is what there should be in them and on the roads, by the named sinks."""

    def __init__(self, seed):
        self.dice, self.day, self.seen = Dice.seeded(seed), 1, Counter()
        self.lords = {realm: {} for realm in REALMS}
        self.roads = {(a, b): deque() for a in REALMS for b in REALMS if a != b}
        self.camps = []
        for realm, name, gold in zip(REALMS, PLAYERS, (10**5, 10**7, MAX_AMOUNT // 4), strict=True):
            lordly = {"level": 9, "experience": 21_000}
            self.lords[realm][name.lower()] = rich(
                holder(name, 300, ["chair-leg"], 100, lordly, land=9), gold
            )
        self.due = self.counted()

    def counted(self):
        total = Counter()
        for lords in self.lords.values():
            for lord in lords.values():
                total.update(held_by(lord))
        bodies = [body for road in self.roads.values() for body, _ in road]
        for body in (*bodies, *(camp.army for _, _, camp in self.camps)):
            total.update(cargo_of(body))
        return total

    def act(self, realm, lord, rule, *arguments, makes=(), rival=None):
        """As in a transaction, a refusal changes nothing. `makes` are the goods that are bought or sold."""
        turn = turn_in(deepcopy(lord), realm, self.day, dice=self.dice, rival=rival)
        rule(turn, *arguments)
        mail.forward_for_agents(turn)
        self.lords[realm][lord.public_id] = msgspec.convert(msgspec.to_builtins(turn.lord), Lord)
        for destination, body, _ in turn.dispatches:
            self.roads[realm, destination].append((carried(body), None))
            self.seen[type(body)] += 1
        for payer, payee, amount, reason in turn.movements:
            self.due["gold"] += amount * (bool(payee) - bool(payer)) * (reason in TOWN)
        self.due.subtract(written_off(turn))
        self.due.update({kind: held_by(turn.lord)[kind] - held_by(lord)[kind] for kind in makes})
        return turn

    def move(self):
        realm = self.dice.pick(REALMS)
        active = [each for each in self.lords[realm].values() if each.standing is Standing.ACTIVE]
        lord = active[0] if self.dice.chance(85) else self.dice.pick(active)
        rule, *choices = self.dice.pick(MOVES)
        if self.dice.chance(8):
            rule, choices = castles.build, (REALMS, [f"{lord.handle}s Agent"], [Sex.LORD], ["a hash"])
        shops = {army.build_barracks: ["barracks"], army.hire: ["soldiers"]}
        makes = (shops | dict.fromkeys([army.outfit, army.sell_kit], ("gear",))).get(rule, ())
        self.act(realm, lord, rule, *map(self.dice.pick, choices), makes=makes)

    def bury(self):
        realm = self.dice.pick(REALMS)
        lord = self.lords[realm][PLAYERS[REALMS.index(realm)].lower()]
        self.act(realm, lord, lifetime.start_anew, makes=KINDS[1:])
        self.due["gold"] -= lord.gold + lord.vault

    def night(self):
        self.day += 1
        while self.camps:
            self.battle(*self.camps[0][:2])
        for realm, lords in self.lords.items():
            for lord in [each for each in lords.values() if each.standing is Standing.ACTIVE]:
                self.act(realm, lord, army.turn_out_surplus, makes=["soldiers", "gear"])
                lord = lords[lord.public_id]
                lord.played_on, supper = self.day, food.tonight(lord.estate)
                self.due["food"] += supper.harvest - supper.eaten
                self.act(realm, lord, lifetime.dawn)

    def battle(self, realm, target):
        camps = [camp for *place, camp in self.camps if place == [realm, target]]
        self.camps = [each for each in self.camps if each[:2] != (realm, target)]
        before = self.lords[realm][target]
        turn = self.act(realm, before, sieges.fight, camps)
        homes = [each.body for each in turn.dispatches if isinstance(each.body, packets.Homecoming)]
        for kind in ("soldiers", "gear"):
            fallen = [held_by(before)[kind] - held_by(turn.lord)[kind]]
            fallen += [cargo_of(c.army)[kind] - cargo_of(h)[kind] for c, h in zip(camps, homes, strict=True)]
            assert min(fallen) >= 0
            self.due[kind] -= sum(fallen)

    def deliver(self):
        busy = [ends for ends, road in self.roads.items() if road]
        origin, realm = self.dice.pick(busy)
        body, reason = self.roads[origin, realm].popleft()
        if reason:
            self.act(
                realm, self.lords[realm][body.sender.id], returns.take_back, origin, body, reason, "", False
            )
            return
        try:
            if isinstance(body, packets.Dispatch) and self.dice.chance(5):
                raise Refusal("The sysop sent it back.")
            self.apply(origin, realm, body)
        except Refusal as refusal:
            if not isinstance(body, packets.Dispatch):
                raise
            self.roads[realm, origin].append((body, refusal.sentence))

    def apply(self, origin, realm, body):
        lords = self.lords[realm]
        match body:
            case packets.Homecoming():
                self.act(realm, lords[body.to.id], invasions.come_home, origin, body)
            case packets.Report():
                self.act(realm, lords[body.master.id], statements.take_report, origin, body)
            case packets.Forward():
                self.act(realm, lords[body.master.id], mail.receive_forward, origin, body)
            case packets.Missive(to=""):
                mail.from_abroad(origin, body)
            case packets.Missive():
                self.act(realm, self.find(realm, handle=body.to), mail.receive, origin, body)
            case packets.Army():
                target = self.find(realm, handle=body.target)
                self.camps.append((realm, target.public_id, sieges.Camp("", origin, body)))
            case packets.Spy():
                self.act(realm, self.find(realm, handle=body.target), spies.infiltrate, origin, body, "")
            case packets.Dispatch():
                self.serve(origin, realm, body)
        if isinstance(body, packets.Paid):  # masons, monsters and spies keep their pay
            self.due["gold"] -= body.gold

    def serve(self, origin, realm, body):
        house = getattr(body, "house", House(origin, body.sender))
        if isinstance(body, packets.Charter):
            agent = lifetime.newcomer(
                f"agent-{len(self.lords[realm])}", body.name, body.sex, Settings(), self.day
            )
            agent.master = house
            self.act(realm, agent, lifetime.arrive)
        elif house.realm == realm:
            self.act(realm, self.lords[realm][house.master.id], convoys.reach_master, origin, body)
        elif isinstance(body, packets.Convoy):
            self.unload(realm, self.find(realm, master=house), body)
        elif isinstance(body, packets.Dismissal):
            self.act(realm, self.find(realm, master=house), discharge.dismiss)
        else:
            makes = ["gear"] if isinstance(body, packets.Outfit) else []
            self.act(realm, self.find(realm, master=house), service.obey, body, "", makes=makes)

    def unload(self, realm, agent, convoy):
        turn = self.act(realm, agent, convoys.reach_agent, convoy)
        came, housed = cargo_of(convoy), held_by(turn.lord) - held_by(agent)
        assert housed["soldiers"] == min(came["soldiers"], max(0, army.free_beds(agent.estate)))
        assert housed["gear"] <= came["gear"]
        if housed["soldiers"] < came["soldiers"]:
            self.due.update({kind: housed[kind] - came[kind] for kind in ("soldiers", "gear")})

    def find(self, realm, **wanted):
        [(field, value)] = wanted.items()
        for lord in self.lords[realm].values():
            if getattr(lord, field) == value and lord.standing is Standing.ACTIVE:
                return lord
        raise Refusal("Nobody is there.")

    def step(self):
        roll = self.dice.below(1000)
        if roll < 20:
            self.night()
        elif roll < 400 and any(self.roads.values()):
            self.deliver()
        else:
            try:
                self.bury() if roll >= 999 else self.move()
            except Refusal:
                self.seen[Refusal] += 1


@pytest.mark.parametrize("seed", range(4))
def test_goods_are_in_one_place_at_every_step(seed):
    net = Net(seed)
    for _ in range(STEPS):
        net.step()
        counted = net.counted()
        assert [counted[kind] for kind in KINDS] == [net.due[kind] for kind in KINDS]
    assert min(net.seen[kind] for kind in (packets.Convoy, packets.Homecoming, packets.March, Refusal)) > 0
