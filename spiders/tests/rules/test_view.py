import msgspec

from spiders.rules.actions import Aim, Send
from spiders.rules.events import Moved
from spiders.rules.state import Attack, Options
from spiders.tests.cast import Game, row


def seen_by(game, seat):
    return [event for event in game.events if game.engine.visible(event, seat)]


def test_standing_orders_are_known_only_to_their_seat():
    game = Game(people="cook 1", spiders="egg 6")
    game.do(Send(("cook",), 5, standing=True))
    assert game.view.orders == {"cook": 5}
    for other in ("spiders", None):
        assert game.engine.view(game.state, other).orders == {}
        assert seen_by(game, other) == [Moved("cook", (1, 2, 3), 0)]


def test_attacks_are_known_only_to_their_seat_until_resolved():
    game = Game(people="cook 1", spiders="egg 1", phase="person-attack")
    before = [msgspec.json.encode(game.engine.view(game.state, other)) for other in ("spiders", None)]
    game.do(Aim({"cook": Attack("s1")}))
    assert [msgspec.json.encode(game.engine.view(game.state, other)) for other in ("spiders", None)] == before
    assert (len(seen_by(game, "people")), seen_by(game, "spiders"), seen_by(game, None)) == (1, [], [])


def test_the_threat_is_where_spiders_could_bite_and_growth_may_widen_it():
    view = Game(people="cook 4", spiders="baby 1, egg 6").view
    assert (view.threat, view.growing_threat) == ([1, 2], [3, 5, 6])


def test_a_bonfire_cuts_the_threat_short_and_a_full_room_does_not_escape_it():
    assert Game(people="cook 6", spiders="adult 1", fires=[2]).view.threat == [1, 2]
    assert Game(row(" . / . /two/ . "), people="cook 3, maid 3", spiders="baby 1").view.threat == [1, 2, 3]


def test_the_threat_to_spiders_counts_the_reach_of_weapons():
    plan = row(" . / . / . / .   . / . ")
    threats = [
        Game(plan, people=f"cook 1 {each}", spiders="adult 6", phase="spider-move")
        for each in ("", "rope", "horn")
    ]
    assert [game.view.threat for game in threats] == [[1, 2, 3], [1, 2, 3, 4], [1, 2, 3, 4, 5]]


def test_the_scenery_has_each_rooms_walls_doors_and_weapon():
    game = Game(row("axe/ .   . | . "), people="cook 1", spiders="egg 4")
    spaces = game.engine.scenery(Options()).spaces
    assert [each.east for each in spaces] == ["door", "open", "wall", "wall"]
    assert (spaces[0].name, spaces[0].weapon, spaces[0].south) == ("Armoury", "battle-axe", "wall")
