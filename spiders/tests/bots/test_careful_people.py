from spiders.rules.actions import Aim, Done, Drop, Fire, Grab, Send, Trade, Walk
from spiders.rules.state import Attack
from spiders.tests.cast import Game, row


def suggested(game):
    aim, done = game.hint()
    assert done == Done()
    return aim.attacks


def after_moving(game):
    for action in game.hint()[:-1]:
        game.do(action)
    return {who: each.room for who, each in game.people.items()}


def test_it_fetches_a_weapon_on_the_way_to_the_fight():
    game = Game(row(" . /axe/ . / . / . / . "), people="maid 1", spiders="egg 6")
    assert game.hint() == [Walk("maid", 2), Grab("maid"), Walk("maid", 4), Done()]


def test_it_drops_a_bad_weapon_and_does_not_grab_another():
    game = Game(row("axe/ . "), people="maid 1 battle-axe", spiders="egg 2", known={"battle-axe": "grow"})
    assert game.hint() == [Drop("maid"), Walk("maid", 2), Done()]


def test_it_passes_a_weapon_to_weaker_hands():
    game = Game(people="knight 1 club, maid 1", spiders="egg 6", known={"club": "four-dice"})
    assert game.hint()[0] == Trade("knight", "maid")


def test_a_frail_person_keeps_back_alone_but_goes_in_with_the_champion():
    known = {"bonfire": "nothing"}
    assert after_moving(Game(people="maid 3", spiders="adult 5, adult 5", known=known))["maid"] <= 2
    together = Game(people="maid 3, knight 3, guard 3", spiders="adult 5, adult 5", known=known)
    assert after_moving(together) == {"maid": 5, "knight": 5, "guard": 5}


def test_it_builds_a_bonfire_in_the_spiders_way_and_puts_out_one_that_helps_them():
    spiders = "adult 3, adult 3, adult 3"
    assert Fire("maid") in Game(row(" . / . / . "), people="maid 1", spiders=spiders).hint()
    assert Fire("maid") in Game(people="maid 1", spiders="egg 6", fires=[1], known={"bonfire": "grow"}).hint()


def test_it_leaves_alone_those_who_have_moved_or_have_orders():
    game = Game(people="cook 1, maid 2, page 2", spiders="egg 4")
    game.do(Send(("cook",), 6, standing=True))
    game.state.orders["page"] = 1
    assert game.hint() == [Walk("maid", 4), Done()]


def test_it_gangs_up_on_what_none_could_kill_alone():
    game = Game(people="cook 1, maid 1, page 1", spiders="adult 1, adult 1", phase="person-attack")
    assert len({attack.target for attack in suggested(game).values()}) == 1


def test_it_builds_on_the_attacks_that_are_set():
    game = Game(people="cook 1, guard 1", spiders="adult 1, adult 1", phase="person-attack")
    game.do(Aim({"cook": Attack("s2")}))
    assert suggested(game) == {"guard": Attack("s2")}


def test_it_tries_an_unknown_weapon_on_a_lone_spider_and_not_on_a_crowd_of_eggs():
    spiders = "egg 1, egg 1, egg 1, egg 1, baby 3"
    game = Game(people="maid 2 water-bucket", spiders=spiders, phase="person-attack")
    assert suggested(game) == {"maid": Attack("s5", armed=True)}


def test_it_uses_hands_rather_than_a_weapon_that_helps_the_spiders():
    game = Game(people="cook 1 club", spiders="baby 1", known={"club": "grow"}, phase="person-attack")
    assert suggested(game) == {"cook": Attack("s1")}
