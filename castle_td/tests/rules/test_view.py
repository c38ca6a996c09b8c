"""The screen's contract: a view, and then events alone."""

import msgspec
import pytest

from castle_td.rulebook import RULEBOOK
from castle_td.rules import events
from castle_td.rules.actions import Give, Go, Pause, Ping, Quake, Sell, SetSpeed, Upgrade
from castle_td.rules.battle import Battle
from castle_td.rules.engine import CastleEngine
from castle_td.rules.entries import Harm
from castle_td.rules.mustering import bring_on
from castle_td.rules.state import Options
from castle_td.tests.crowd import DEFENDERS, crowded
from castle_td.tests.follower import Follower, by_id
from castle_td.tests.yard import CONTENT, LAST_STEP, Yard, stock_content
from portal.kit.dice import Dice
from portal.kit.playout import Playout
from portal.kit.simulation import Trial

MIXED_ARMY = {"archer": 15, "blowgunner": 10, "mage": 10, "ice-sorceress": 9, "catapult": 10, "trap": 6}


def as_json(thing):
    return msgspec.json.decode(msgspec.json.encode(thing))


class Spectator(Follower):
    def __init__(self, engine, state):
        self.look = lambda: as_json(engine.view(state, None))
        super().__init__(self.look())

    def keep_up(self, happened):
        for event in as_json(happened):
            self.follow(event)
        truth = by_id(self.look())
        self.wind_to(truth["tick"])
        assert self.view == truth


def test_events_alone_keep_a_view_true_through_a_whole_game():
    trial = Trial("followed", None, {"difficulty": "hard", "players": "2"})
    playout = Playout.begin(RULEBOOK, stock_content(), trial)
    spectator = Spectator(playout.engine, playout.state)
    for played in playout:
        spectator.keep_up(played.applied.events)
    assert spectator.view["phase"] == "over"
    assert spectator.view["cleared"] >= 20


class WatchedYard(Yard):
    def __init__(self):
        super().__init__(players=2)
        self.spectator = Spectator(self.engine, self.state)

    def send(self, kind, step=0):
        self.state.columns.clear()
        battle = Battle(self.engine.campaign(self.state.options), self.state, self.dice)
        enemy = bring_on(battle, kind, step * 1000)
        self._note(battle.events)
        return enemy

    def _note(self, happened):
        self.spectator.keep_up(happened)


def test_and_through_every_kind_of_event_tick_by_tick():
    yard = WatchedYard()
    for action in (Upgrade("magic"), Give("red", 5), Ping((1, 1)), SetSpeed(2), Go(), Go(ready=False)):
        yard.do(action)
    yard.do(Sell(yard.build("archer", (1, 0)).id))
    yard.build("slayer", (1, 0))
    yard.fight_wave()
    army = {
        "netter": (3, 3),
        "elemental": (5, 2),
        "sorceress": (6, 0),
        "blowgunner": (4, 0),
        "catapult": (8, 6),
    }
    placed = {kind: yard.build(kind, square) for kind, square in army.items()}
    for x, kind in enumerate(("tnt", "trap", "boulder"), 2):
        yard.build(kind, (x, 1))
    yard.go()
    enemies = {kind: yard.send(kind, 1) for kind in CONTENT.enemies}
    yard.send("goblin", LAST_STEP)
    yard.net(enemies["ogre"])
    yard.run(20)
    for action in (Upgrade("hunter"), Quake(placed["elemental"].id), Pause(), Pause(paused=False)):
        yard.do(action)
    while yard.engine.running(yard.state):
        yard.run(1)
    kinds = [*events.Timed.__subclasses__(), *events.Frequent.__subclasses__()]
    assert yard.spectator.seen == {
        each.__struct_config__.tag for each in kinds if each is not events.Frequent
    }


def test_every_defender_and_enemy_can_be_inspected():
    content = stock_content()
    engine, options, dice = CastleEngine(content), Options(), Dice.seeded("cards")
    state, scenery = engine.setup(options, dice), engine.scenery(options)
    for kind in content.enemies:
        bring_on(Battle(engine.campaign(options), state, dice), kind)
    view = engine.view(state, "blue")
    assert [each.kind for each in view.enemies] == list(scenery.enemies)
    assert all(0 < each.life == each.full and scenery.enemies[each.kind].facts for each in view.enemies)
    offers = view.players["blue"].shop.defenders
    assert list(offers) == list(scenery.defenders)
    assert all(offer.life > 0 and offer.facts for offer in offers.values())


def test_no_scaling_leaves_an_enemy_without_a_life_to_draw_a_bar_of():
    frail = CONTENT.waves | {"1": msgspec.structs.replace(CONTENT.waves["1"], life=1)}
    tiny = CONTENT.enemies | {"gorilla": msgspec.structs.replace(CONTENT.enemies["gorilla"], life=1)}
    assert Yard(content=msgspec.structs.replace(CONTENT, waves=frail, enemies=tiny)).send("gorilla").full == 1


def test_a_card_shows_the_damage_at_this_difficulty():
    offers = Yard("very_hard").view.players["blue"].shop.defenders
    assert offers["archer"].facts == (("Damage", "80"), ("Every", "1 s"), ("Range", "2"))
    assert offers["tnt"].facts == (("Damage", "300"), ("Hits", "up to 9"))


def test_the_coming_wave_shows_its_immunities_and_weaknesses():
    campaign = CastleEngine(stock_content()).campaign(Options(difficulty="hard"))
    [necromancers], [scarabs] = campaign.preview(26).troops, campaign.preview(12).troops
    assert {Harm.MAGIC, Harm.TNT} <= set(necromancers.immune)
    assert scarabs.weak == (Harm.POISON,)


@pytest.mark.parametrize(("army", "seconds"), [(DEFENDERS, 60), (MIXED_ARMY, 40)])
def test_a_crowded_field_stays_within_its_budgets_of_bytes(army, seconds):
    engine, dice = CastleEngine(stock_content()), Dice.seeded("budget")
    state = crowded(engine.content, army)
    assert (len(state.enemies), len(state.defenders)) == (150, 60)
    for _ in range(seconds):
        assert engine.running(state)
        assert len(msgspec.json.encode(engine.advance(state, 10, dice).events)) < 15_000
        assert len(engine.store(state)) < 30_000
