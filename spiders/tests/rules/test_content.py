import pytest

from portal.kit.content import ContentError, load_content
from spiders.rules.content import SpidersContent
from spiders.rules.drawing import BadDrawing, read_drawing
from spiders.rules.entries import Role
from spiders.tests.cast import SEEDS, STOCK, row

KEEP = STOCK.castles["keep"].plan


def redrawn(plan):
    return f'[keep]\nplan = """\n{plan}"""'


@pytest.mark.parametrize("castle", STOCK.castles)
def test_a_plan_has_64_connected_spaces_and_every_weapon(castle):
    plan = STOCK.plans[castle]
    assert sorted(plan.distances[1]) == list(range(1, 65))
    assert {room.weapon for room in plan.rooms.values()} - {None} == STOCK.weapons.keys() - {"bonfire"}


@pytest.mark.parametrize(
    ("group", "champion", "weaponless"),
    [
        ("court", "green-knight", "rabbit"),
        ("tourney", "white-knight", "bullfrog"),
        ("woodland", "gnarltree", "bat"),
    ],
)
def test_a_group_has_31_people_with_their_own_icons(group, champion, weaponless):
    members = STOCK.members(group)
    assert len({each.icon for each in members.values()}) == len(members) == 31
    assert (members[champion].role, members[weaponless].role) == (Role.CHAMPION, Role.WEAPONLESS)


def test_the_deck_is_that_of_the_manual():
    deck = {each.symbol: (each.dice, each.cards) for each in STOCK.effects.values()}
    assert deck == {"0": (0, 3), "3": (3, 3), "4": (4, 3), "5": (5, 2), "G": (0, 2), "S": (0, 2), "W": (0, 5)}


@pytest.mark.parametrize(
    ("file", "override", "complaint"),
    [
        ("castles", redrawn(row("lab/ . ")), "[keep] plan: it is 2 spaces by 1, and must be 8 by 8"),
        ("castles", redrawn(KEEP.replace("/", "|").replace("-|-", "---")), "no way from space 1 to space 2"),
        ("castles", redrawn(KEEP.replace("lab", "att")), "exactly one laboratory"),
        ("castles", redrawn(KEEP.replace("lib", "att")), "holds the weapon magic-scroll"),
        (
            "castles",
            redrawn(KEEP.replace("tow", "xyz")),
            "space 1 is marked 'xyz', and no room has that mark",
        ),
        ("rooms", '[mill]\nmark = "lab"', "[mill] mark: [laboratory] has the same mark"),
        ("rooms", '[mill]\nweapon = "bonfire"', "[mill] weapon: there is no weapon to carry"),
        ("rooms", "[mill]\ncapacity = 10", "[mill] capacity: expected a whole number <= 9"),
        ("people", '[king]\nrooms = ["moon"]', "[king] rooms: there is no room called 'moon'"),
        ("people", '[king]\nrooms = ["laboratory"]', "[king] rooms: [keep] has none of them outside"),
        ("people", '[king]\ngroup = "gang"', "[king] group: there is no group called 'gang'"),
        ("people", '[king]\ngroup = "tourney"', "[court] people: people.toml gives it 30, not 31"),
        ("people", '[king]\nrole = "champion"', "[court] people: 2 have the role champion; one must"),
        ("spiders", "[adult]\nstart = 8", "[adult] start: a level may double it, to more than 15"),
        ("spiders", "[egg]\nlays = 1", "[egg] lays: only adults lay eggs"),
        ("weapons", '[club]\nuse = "perm"', "[club] use: the bonfire is perm, and nothing else is"),
        ("weapons", '[club]\nrange = "area"', "[club] affects: an area weapon affects all"),
        ("effects", "[webs]\ncards = 0\n[grow]\ncards = 0", "the deck has 13 cards for 15 weapons"),
        ("effects", "[webs]\ndice = 2", "[webs] dice: an effect that does dice has some"),
        ("levels", "[4]\nnest = 1", "[4] nest: in [keep] it holds 9 of 36 spiders"),
        ("levels", "[4]\ndoubled = 4", "[4] doubled: only 3 kinds of spider start the game"),
    ],
)
def test_a_bad_override_is_named(tmp_path, file, override, complaint):
    (tmp_path / f"{file}.toml").write_text(override)
    with pytest.raises(ContentError, match=r"\.toml: \[") as error:
        load_content(SpidersContent, SEEDS, tmp_path)
    assert complaint in str(error.value)


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ("", "must alternate"),
        ("+---+\n| . |\n+-/-+", "line 3 must be an unbroken wall"),
        ("+---+\n| .  |\n+---+", "line 2 has 6 characters"),
        ("+---+\n/ . |\n+---+", "line 2 must begin and end with the outer wall"),
        (row(" . ? . "), "the west side of space 2 is not a wall, a door or open"),
    ],
)
def test_a_bad_drawing_is_explained(drawing, complaint):
    with pytest.raises(BadDrawing, match=complaint):
        read_drawing(drawing)
