"""Kingdoms' part in `doorkeep demo`: a war two nights old, and a lord who can afford to join it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle

from kingdoms.actions.characters import create_character, enrol
from kingdoms.actions.data import DATA
from kingdoms.actions.realms import seats
from kingdoms.actions.realms.orders import lords_of
from kingdoms.models import Character
from kingdoms.rules import castle, gold, levels, lifetime, outfitters, rooms, training
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Goods, Objective
from kingdoms.rules.realms import army, castles, food, goods, invasions, land, mail, orders, packets
from kingdoms.rules.turn import Turn
from portal.api import Demo, Realm, Scene, Stage, claim_handle, new_public_id, new_request_id, send
from portal.kit.refusal import Refusal

WARLORDS = 4  # of each realm's computer lords, who march
# Whom the four armies that reach a realm attack on each day, by place on its scoreboard. The beaten have
# some days' peace, so nobody is on two days' lists.
MARKS = ((3, 4, 3, 6), (2, 5, 7, 5), (0, 1, 1, 0))
SOLDIERS_A_LEVEL = 40
SOLDIERS_A_UNIT = 50  # of land, which leaves a little food over
NIGHTS_OF_FOOD = 10
KIT = ("boar-spear", "boiled-leather-cuirass")
TREASURY = 10**7  # what is not spent goes back

VISITOR_LEVEL = 12
VISITOR_GOLD, VISITOR_VAULT = 500_000, 2_000_000
VISITOR_TRAINING = 150  # enough that no computer lord near that level will try its luck
VISITOR_GEAR = ("morning-star", "riveted-brigandine", "kite-shield", "nasal-helm")
VISITOR_GUARDS = 5
VISITOR_SOLDIERS = 2000
AGENT, WRITER = "Corvin Ashlock", "Maud Quillon"
WELCOME = (
    "Three realms are at war, and you are rich. Press ^YK^0 for Kingdom Realms, to command your Agent,"
    " build a castle, spy and invade. Battles are fought at dawn: press Enter in the terminal to bring it on."
)
LETTER = (
    "You are new to these parts, Ashlock, and you hire soldiers faster than any newcomer should."
    " Whose gold is it? March with me against Ashenvale, and I shall not ask twice."
)


def cast(number: int) -> None:
    """A lord whose name is taken gives way to the next in the file, so each realm gets lords of its own."""
    cast_elsewhere = number * DATA.settings(Realm.current()).computer_lords
    for profile in list(DATA.content.lords.values())[:cast_elsewhere]:
        claim_handle(profile.handle)


def raise_armies(stage: Stage) -> None:
    for turn in _strongest(stage):
        gold.earn(turn, TREASURY, "demo")
        _raise_army(turn, turn.lord.level * SOLDIERS_A_LEVEL)
        gold.pay(turn, _unspent(turn), "demo")
    _scout(stage)


def make_war(stage: Stage) -> None:
    """Two armies go to each of the other realms."""
    marks, objectives = MARKS[(stage.realm.day - 1) % len(MARKS)], cycle(Objective)
    for rank, turn in enumerate(_strongest(stage, WARLORDS)):
        step, second = 1 + rank % 2, rank // 2
        realm_id = stage.realm_ids[(stage.number + step) % len(stage.realm_ids)]
        foes = [each.handle for each in lords_of(stage.realm, realm_id) if each.computer]
        _march(turn, realm_id, foes[marks[2 * (step - 1) + second]], next(objectives))


def ennoble_visitor(stage: Stage) -> None:
    if not stage.visitor:
        return
    create_character(stage.realm, stage.visitor, stage.visitor.handle, Sex.LORD, new_request_id())
    with seats.seated(stage.realm, seats.named(stage.realm, stage.visitor.handle)) as turn:
        gold.earn(turn, TREASURY, "demo")
        _bring_up(turn)
        _raise_army(turn, VISITOR_SOLDIERS)
        army.build_barracks(turn, 10)
        gold.pay(turn, turn.lord.gold - VISITOR_GOLD, "demo")
        goods.give(turn, Goods(gold=VISITOR_VAULT), "demo")
        turn.tidings.clear()  # or a dozen promotions would push the war out of the news
        turn.lord.preferences.default_realm = stage.realm_ids[2]  # where there is a castle to build
        turn.write("The Crown", turn.lord, WELCOME)
        _settle_abroad(turn, stage.realm_ids[1], stage.visitor.password)


def take_notice(stage: Stage) -> None:
    """The third realm writes to the visitor's Agent on the second, and marches on the visitor."""
    home, second, third = stage.realm_ids
    if stage.realm.public_id == third:
        _write_to_agent(stage.realm, second)
        for turn in _strongest(stage, 1):
            _march(turn, home, stage.visitor_handle, Objective.STORES)
    make_war(stage)
    _scout(stage)


def _write_to_agent(realm: Realm, realm_id: str) -> None:
    """The writer is no computer lord, since those cannot read a reply."""

    def arrive_and_write(turn: Turn) -> None:
        lifetime.arrive(turn)
        mail.post(turn, realm_id, AGENT, LETTER)

    handle, _ = claim_handle(WRITER)
    enrol(
        realm,
        lifetime.newcomer(new_public_id(), handle, Sex.LADY, DATA.settings(realm), realm.day),
        arrive_and_write,
    )


def _strongest(stage: Stage, most: int | None = None) -> Iterator[Turn]:
    for row in Character.objects.active(stage.realm).exclude(computer="").order_by("-level", "id")[:most]:
        with seats.seated(stage.realm, row) as turn:
            rooms.vacate(turn, "leaves")  # no orders are given from a bed at the tavern
            yield turn


def _march(turn: Turn, realm_id: str, target: str, objective: Objective) -> None:
    with suppress(Refusal):  # the war may have left it no army
        invasions.invade(turn, realm_id, target, objective, turn.lord.estate.troop.soldiers // 2, 0)


def _scout(stage: Stage) -> None:
    for realm_id in stage.realm_ids:
        if realm_id != stage.realm.public_id:
            send(realm_id, packets.ReconRequest())


def _raise_army(turn: Turn, soldiers: int) -> None:
    land.buy(turn, -(-soldiers // SOLDIERS_A_UNIT))
    army.build_barracks(turn, -(-soldiers // army.BEDS))
    army.hire(turn, soldiers)
    for key in KIT:
        army.outfit(turn, key)
    goods.give(turn, Goods(food=NIGHTS_OF_FOOD * food.tonight(turn.lord.estate).wanted), "demo")


def _unspent(turn: Turn) -> int:
    spent = sum(movement.amount for movement in turn.movements if movement.payer)
    return TREASURY - spent


def _bring_up(turn: Turn) -> None:
    for attribute in training.Attribute:
        training.practise(turn, attribute, VISITOR_TRAINING)
    for room in castle.ROOMS[:VISITOR_GUARDS]:
        castle.hire_guard(turn, room, 7)
    for key in VISITOR_GEAR:
        outfitters.buy(turn, key)
    this, following = (turn.content.ladder[each].experience for each in (VISITOR_LEVEL - 1, VISITOR_LEVEL))
    levels.gain_experience(turn, turn.lord, (this + following) // 2)  # so that there is some to give away


def _settle_abroad(turn: Turn, realm_id: str, password_hash: str) -> None:
    castles.build(turn, realm_id, AGENT, Sex.LORD, password_hash)
    orders.send_gold(turn, realm_id, 150_000)
    orders.buy_land(turn, realm_id, 10)
    orders.send_barracks(turn, realm_id, 5)
    orders.send_soldiers(turn, realm_id, 400)
    orders.send_food(turn, realm_id, 10_000)
    orders.send_monster(turn, realm_id, 1, 5)


DEMO = Demo(
    cast,
    [
        Scene("Raising armies", raise_armies),
        Scene("Fighting the first night of the war", make_war, then_night=True),
        Scene("Fighting the second", make_war, then_night=True),
        Scene("Building your castles", ennoble_visitor),
        Scene("Putting armies in the field", take_notice),
    ],
)
