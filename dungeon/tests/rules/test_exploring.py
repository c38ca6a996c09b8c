from dungeon.rules.actions import Attack, EndTurn, Explore, Lay, Leave, Use, Walk
from dungeon.rules.events import BossSummoned, FoesWoke, Summons, TileLaid, TileReturned
from dungeon.rules.grid import Side
from dungeon.rules.state import Hall
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import GATE, at_the_edge, hall

EAST = Explore(Side.EAST)
BY_MAP = Explore(Side.EAST, by_map=True)
TWO_GATES = """
    #####.
    #####.
    #####.
    G.........G
    #
    #
    #"""


def test_exploring_is_done_from_the_matching_open_edge():
    game = at_the_edge()
    assert game.refusal(Explore(Side.NORTH)) == "This hall has no open edge on that side."
    assert game.do(Walk((9, 3))).refusal(EAST) == "Walk to that edge first."


def test_the_drawn_card_is_shown_and_waits_for_its_orientation():
    game = at_the_edge().do(EAST, picks=["camp"])
    assert (game.view.mine.drawn.tile, game.view.mine.drawn.place) == ("camp", (1, 0))
    assert (game.hero.torch, len(game.mine.halls), game.undoable) == (3, 1, False)
    assert game.refusal(Leave()) == "Lay the tile that you drew first."


def test_laying_it_spends_one_torch_and_wakes_its_enemies():
    game = at_the_edge(tiles={"den": "..g.e"}).explore("den", "rat")
    assert game.hero.torch == 2
    assert [(foe.enemy, foe.at, foe.awake) for foe in game.mine.foes] == [
        ("goblin", (13, 3), True),
        ("rat", (15, 3), True),
    ]


def test_a_turned_tile_is_rotated_by_half_a_circle():
    game = at_the_edge(tiles={"den": "#g ........... #"}).explore("den", turned=True)
    assert game.mine.halls[1] == Hall("den", (1, 0), turned=True)
    assert game.mine.foes[0].at == (11 + 9, 4)  # drawn at (1, 2)


def test_exploring_needs_a_torch():
    assert at_the_edge(torch=0).refusal(EAST) == "You have no torch to spend."


def test_a_disconnected_card_makes_a_dead_end():
    game = at_the_edge(tiles={"den": "..g"}).do(EAST, picks=["den"])
    assert [each.dead_end for each in game.view.mine.drawn.orientations] == [False, True]
    assert game.offer(Lay(turned=True)).warning == "It makes a dead end."
    assert game.do(Lay(turned=True)).told(TileLaid)[0].dead_end
    assert not game.view.mine.hunted
    assert game.refusal(Walk((21, 3))) == "There is no clear way there."


def test_a_tile_cannot_be_laid_with_its_gate_against_a_hall():
    game = at_the_edge().do(EAST, picks=["lair"])
    assert [each.legal for each in game.view.mine.drawn.orientations] == [True, False]
    assert game.refusal(Lay(turned=True)) == "Its gate would be covered."


def test_the_place_that_a_gate_faces_cannot_be_explored():
    game = at_the_edge(torch=4).explore("lair")  # at (1, 0), with its gate facing (2, 0)
    game.mine.foes, game.mine.at = [], (16, 0)
    game.explore("crossing", side=Side.NORTH).do(Walk((21, -4))).explore("camp")
    game.mine.foes, game.mine.at = [], (27, -1)
    assert game.refusal(Explore(Side.SOUTH)) == "A gate faces that way, and cannot be covered."


def test_a_tile_that_fits_neither_way_goes_to_the_bottom_and_costs_nothing():
    game = at_the_edge(tiles={"porch": TWO_GATES}).do(EAST, picks=["porch"])
    assert game.told(TileReturned) == [TileReturned("porch")]
    assert (game.view.phase, game.hero.torch, game.mine.bottom) == (Phase.TURN, 3, ["porch"])
    assert "porch" not in game.mine.tiles


def test_tiles_at_the_bottom_come_last_and_in_order():
    game = at_the_edge()
    game.mine.tiles, game.mine.bottom = ["crossing"], ["camp", "lair"]
    game.explore("crossing").do(Walk((21, 3))).do(EAST)
    assert game.view.mine.drawn.tile == "camp"


def test_a_lost_map_reveals_a_neighbour_without_light_or_waking_it():
    game = at_the_edge(tiles={"den": "....g"}, items=["map"], torch=0).do(Walk((7, 3)))
    game.do(BY_MAP, picks=["den"]).do(Lay(turned=False))
    assert (game.hero.items, game.mine.bosses) == ([], [])
    assert not game.mine.foes[0].awake
    assert game.do(EndTurn()).mine.foes[0].at == (15, 3)


def test_mapping_needs_a_map():
    assert at_the_edge().refusal(BY_MAP) == "You have no map."


def test_sleepers_wake_when_the_hero_enters_their_hall_and_the_walk_stops():
    game = at_the_edge(tiles={"den": "......g"}, items=["map"])
    game.do(BY_MAP, picks=["den"]).do(Lay(turned=False)).do(Walk((14, 3)))
    assert (game.mine.at, game.told(FoesWoke), game.undoable) == ((11, 3), [FoesWoke([1])], False)


def test_the_last_torch_summons_a_boss_at_the_original_gate():
    game = at_the_edge(torch=1)
    assert "last torch" in game.offer(EAST).warning
    game.explore("lair")
    assert game.told(BossSummoned) == [BossSummoned("king", Summons.LAST_TORCH)]
    assert (game.mine.foes[-1].enemy, game.mine.foes[-1].at) == ("king", GATE)


def test_each_last_torch_summons_another_boss_beside_the_gate_if_it_is_taken():
    game = at_the_edge(torch=1, items=["torch"]).explore("crossing").do(Use("torch"))
    game.mine.at = (21, 3)
    game.explore("camp")
    assert [(foe.enemy, foe.at) for foe in game.mine.foes if foe.home is None] == [
        ("king", GATE),
        ("queen", (1, 3)),
    ]


def test_the_boss_that_a_quest_names_comes_first():
    game = at_the_edge(torch=1, done=["cull", "survey", "graves", "finds"], quests=["regicide"])
    assert game.explore("crossing").mine.bosses == ["queen"]


def test_the_eighth_goblin_summons_a_boss_and_the_ninth_does_not():
    game = hall(".ggggggg..@", tiles={"one": "..g........", "another": "..g"})
    assert (game.mine.goblins, game.mine.bosses) == (7, [])
    assert "eighth goblin" in game.offer(EAST).warning
    assert "eighth goblin" in game.do(EAST, picks=["one"]).offer(Lay(turned=False)).warning
    assert game.do(Lay(turned=False)).told(BossSummoned) == [BossSummoned("king", Summons.EIGHTH_GOBLIN)]
    game.mine.at = (32, 3)
    assert (game.explore("another").mine.goblins, game.mine.bosses) == (9, ["king"])


def test_slain_goblins_stay_in_the_count():
    assert hall(".@g").do(Attack(1), 6, 1).view.mine.goblins == 1


def test_stronger_enemies_appear_as_the_campaign_goes_on():
    content = at_the_edge().engine.content
    assert content.lurking("easy", goblins=False) == ["skeleton", "rat", "spider"]
    game = at_the_edge(tiles={"den": "..e"}, done=["cull", "survey"], quests=["graves"])
    assert game.explore("den", "ogre").mine.foes[0].enemy == "ogre"
