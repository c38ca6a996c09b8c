import pytest

from castle_td.rules.content import CastleContent
from castle_td.rules.entries import Harm
from castle_td.rules.tricks import Blasts, Drags, Leaps, Raises, Riddles, Shoots
from castle_td.tests.yard import SEEDS, stock_content
from portal.kit.content import ContentError, load_content

STOCK = stock_content()


def breeds(wave):
    return [STOCK.enemies[troop.kind] for troop in STOCK.waves[str(wave)].troops]


def test_the_difficulties_are_those_of_the_original():
    figures = {slug: (it.damage, it.last_wave, bool(it.loop)) for slug, it in STOCK.difficulty_named.items()}
    assert figures == {
        "easy": (175, 10, False),
        "medium": (125, 20, False),
        "hard": (95, 30, False),
        "very_hard": (80, 31, True),
        "insane": (65, 31, True),
    }
    assert {each.upkeep for each in STOCK.difficulties.values()} == {60}


def test_a_netter_has_twice_the_hunter_level_in_nets():
    assert [each.charges for each in STOCK.stats["netter"][1:]] == [2, 4, 6, 8, 10, 12]


def test_there_are_31_different_waves_of_over_25_kinds():
    casts = [frozenset(troop.kind for troop in wave.troops) for wave in STOCK.waves.values()]
    assert len(set(casts)) == 31
    assert len(frozenset.union(*casts)) > 25


@pytest.mark.parametrize(
    ("wave", "name", "trick"),
    [
        (7, "Goblin Captain", None),
        (9, "Gorilla", None),
        (10, "Grey Demon", Shoots),
        (12, "Scarab", None),
        (14, "Harpy", Shoots),
        (20, "Giant Spider", Leaps),
        (21, "Skeleton Archer", Shoots),
        (26, "Necromancer", Raises),
        (30, "Lightning Chimera", Blasts),
        (31, "Time Wizard", Riddles),
    ],
)
def test_the_famous_waves_are_where_players_remember_them(wave, name, trick):
    [breed] = [each for each in breeds(wave) if each.name == name]
    assert trick is None or isinstance(breed.trick, trick)


def test_and_keep_their_particulars():
    [harpies] = STOCK.waves["14"].troops
    assert harpies.up_to > harpies.count
    assert STOCK.enemies["harpy"].trick.beyond > 0
    assert STOCK.enemies["grey-demon"].last_act == Drags(2, 4)
    assert set(STOCK.enemies["necromancer"].trick.kinds) == {"mummy-captain", "skeleton-archer"}


def test_each_wyrm_comes_alone_and_is_weak_to_one_thing():
    weaknesses = {each.name: [harm for harm in Harm if each.share(harm) >= 100] for each in breeds(30)[:3]}
    assert weaknesses == {"Fire Serpent": [Harm.FROST], "Earth Dragon": [Harm.LANCES], "Ice Wyrm": [Harm.TNT]}
    assert all(troop.waits for troop in STOCK.waves["30"].troops[1:])


@pytest.mark.parametrize(
    ("file", "override", "complaint"),
    [
        ("maps", 'kings-road.plan = "S#G\\n.."', "[kings-road] plan: every row"),
        ("maps", 'kings-road.plan = ""', "[kings-road] plan: every row"),
        ("maps", 'kings-road.plan = "S#?G"', "'?' is not a kind of ground"),
        ("maps", 'kings-road.plan = "S##"', "exactly one G"),
        ("maps", 'kings-road.plan = "S#.G"', "the road stops at column 2 of row 1"),
        ("maps", 'kings-road.plan = "S#G\\n.#."', "the road forks at column 2 of row 1"),
        ("maps", 'kings-road.plan = "S#G.#"', "not on the way"),
        ("maps", 'kings-road.plan = "S1#G"', "leap 1 must have two ends"),
        ("difficulties", 'easy.map = "moon"', "[easy] map: there is no map"),
        ("difficulties", "easy.last_wave = 32", "[easy] last_wave: there are only 31"),
        ("difficulties", "hard.last_wave = 2", "[hard] finale: the game has only 2 waves"),
        ("waves", '3.troops = [{ kind = "yeti" }]', "[3] troops[0].kind: there is no enemy"),
        ("waves", '3.troops = [{ kind = "rat", count = 5, up_to = 4 }]', "[3] troops[0].up_to"),
        (
            "waves",
            '40 = { name = "x", blurb = "x", reward = 1, troops = [{ kind = "rat" }] }',
            "without gaps",
        ),
        ("defenders", 'archer.track = "cookery"', "[archer] track: there is no track"),
        ("defenders", "archer.level = 9", "[archer] level: its track ends at level 6"),
        ("defenders", "trap.trick.lasts = 500", "[trap] trick.lasts: must be less than the reload"),
        ("defenders", "boulder.on_road = false", "[boulder] on_road"),
        ("defenders", 'archer.attack.harm = "poison"', "[archer] trick"),
        ("defenders", 'archer.trick.does = "sings"', "[archer] trick.does"),
        ("enemies", "rat.speed = 0", "[rat] speed"),
        ("enemies", "rat.otherwise = 0", "[rat] takes: something must be able to hurt it"),
        ("enemies", 'slime.last_act.kind = "slime"', "[slime] last_act.kind: slime makes more"),
        ("enemies", 'necromancer.trick.kinds = ["yeti"]', "[necromancer] trick.kinds: there is no enemy"),
        ("riddles", 'yew.answer = "netter"', "[yew] answer"),
    ],
)
def test_a_sysops_mistake_is_named(tmp_path, file, override, complaint):
    (tmp_path / f"{file}.toml").write_text(override)
    with pytest.raises(ContentError) as error:
        load_content(CastleContent, SEEDS, tmp_path)
    assert f"{file}.toml" in str(error.value)
    assert complaint in str(error.value)
