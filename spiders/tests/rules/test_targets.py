import pytest

from spiders.rules.actions import Aim
from spiders.rules.state import Attack
from spiders.tests.cast import STOCK, Game, row

#  1 2 3 4 5
#  6 7 8 9 10
GALLERY = """
    +---+---+---+---+---+
    | . / .   .   . / . |
    +---+---+   +---+---+
    | . | . / . | . | . |
    +---+---+---+---+---+
"""
ONE_IN_EACH = "egg 1, egg 2, egg 3, egg 4, egg 5, egg 6, egg 7, egg 8"  # each has its room's number


def gallery(people, spiders=ONE_IN_EACH):
    return Game(GALLERY, people=people, spiders=spiders, phase="person-attack")


def affected(game, who, target):
    game.do(Aim({who: Attack(target, armed=True)}))
    return sorted(game.view.attacking.odds)


@pytest.mark.parametrize(
    ("weapon", "targets"),
    [
        ("club", "s1"),
        ("rope", "s1 s2"),
        ("horn", "s1 s2"),
        ("longbow", "s1 s2 s3 s4"),
    ],
)
def test_same_adjacent_area_and_sight(weapon, targets):
    game = gallery(f"cook 1 {weapon}")
    assert game.targets("cook", armed=True) == targets.split()
    assert game.targets("cook") == ["s1"]


def test_an_area_weapon_spreads_from_the_targets_room_to_the_doors():
    assert affected(gallery("cook 1 horn"), "cook", "s2") == ["s2", "s3", "s4", "s8"]
    assert affected(gallery("cook 1 horn"), "cook", "s1") == ["s1"]


def test_all_means_every_spider_in_the_targets_room():
    game = gallery("cook 1 flask-of-oil", "egg 2, baby 3, adult 3, egg 4")
    attacking = game.view.attacking
    assert attacking.targets[attacking.attackers["cook"].weapon].splash[3] == ["s2", "s3"]
    assert affected(game, "cook", "s2") == ["s2", "s3"]


def test_one_means_one():
    assert affected(gallery("cook 1 club", "egg 1, egg 1"), "cook", "s2") == ["s2"]


def test_a_full_room_next_door_counts_as_the_same_room():
    spiders = "egg 1, egg 1, egg 3, egg 4, egg 4"
    game = Game(row("two/ . /two/two"), people="cook 2 magic-staff", spiders=spiders, phase="person-attack")
    assert game.targets("cook") == game.targets("cook", armed=True) == ["s1", "s2"]


def test_spiders_bite_in_their_own_room_or_a_full_one_next_door():
    people = "cook 1, maid 1, page 2, guard 3"
    game = Game(row("two/ . / . "), people=people, spiders="adult 2, egg 2", phase="spider-attack")
    assert game.targets("s1") == ["cook", "maid", "page"]
    assert game.refused(Aim({"s2": Attack("page")})) == "That egg cannot attack."


def test_spiders_in_the_champions_room_must_attack_him():
    people = "cook 1, maid 1, page 2, knight 2"
    game = Game(row("two/ . "), people=people, spiders="adult 2", phase="spider-attack")
    assert game.targets("s1") == ["knight"]
    assert game.refused(Aim({"s1": Attack("page")})).startswith("The Knight is in the room")


def test_the_champion_shields_a_full_room_from_outside_but_not_the_next_room():
    game = Game(row("two/ . "), people="knight 1, maid 1, page 2", spiders="adult 2", phase="spider-attack")
    assert game.targets("s1") == ["knight", "page"]


def test_a_new_attack_replaces_the_old_and_the_same_one_cancels_it():
    game = gallery("cook 1 club", "egg 1, egg 1")
    for attack in (Attack("s1"), Attack("s2"), Attack("s2", armed=True)):
        assert game.do(Aim({"cook": attack})).undoable
        assert game.state.attacks == {"cook": attack}
    game.do(Aim({"cook": Attack("s2", armed=True)}))
    assert game.state.attacks == {}


def test_another_of_the_same_crowd_is_the_same_attack():
    game = gallery("cook 1 watermelon", "egg 1, egg 1")
    assert affected(game, "cook", "s1") == ["s1", "s2"]
    assert affected(game, "cook", "s2") == []


def test_many_attacks_are_set_and_cleared_at_once():
    game = gallery("cook 1, maid 1, page 2")
    game.do(Aim({"cook": Attack("s1"), "maid": Attack("s1")}))
    game.do(Aim({"cook": None, "page": Attack("s2")}))
    assert game.state.attacks == {"maid": Attack("s1"), "page": Attack("s2")}


@pytest.mark.parametrize(
    ("who", "attack", "sentence"),
    [
        ("cook", Attack("s2"), "The Cook cannot reach that target from there."),
        ("cook", Attack("s5", armed=True), "The Cook cannot reach that target with that weapon."),
        ("page", Attack("s1", armed=True), "The Page has no weapon."),
        ("cook", Attack("maid"), "The target must be one of the living spiders."),
        ("s1", Attack("cook"), "That is not one of the living people."),
    ],
)
def test_one_bad_attack_refuses_them_all(who, attack, sentence):
    game = gallery("cook 1 longbow, maid 1, page 1")
    assert game.refused(Aim({"maid": Attack("s1"), who: attack})) == sentence


def test_the_weapons_are_those_of_the_manual():
    table = {
        slug: f"{each.total} {each.affects} {each.range} {each.use}" for slug, each in STOCK.weapons.items()
    }
    assert table == {
        "torch": "2 one same kept",
        "longbow": "2 one sight kept",
        "flask-of-oil": "3 all sight lost",
        "watermelon": "3 all same lost",
        "horn": "2 all area kept",
        "battle-axe": "2 one same kept",
        "club": "2 one same kept",
        "wine-bottle": "3 one adjacent lost",
        "magic-scroll": "2 all area lost",
        "bonfire": "2 all same perm",
        "dagger": "3 one sight both",
        "potion": "3 one adjacent lost",
        "magic-staff": "2 all same kept",
        "rope": "3 one adjacent kept",
        "water-bucket": "3 all adjacent lost",
    }
