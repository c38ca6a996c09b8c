"""Builds the view."""

from collections.abc import Iterable

from dungeon.rules import exploring, fixtures, lineage, pack, quests, rolls, spells, town, values, walking
from dungeon.rules import view as shown
from dungeon.rules.cards import Feature, Test
from dungeon.rules.grid import SIDE_OF_STEP, Square, around, beyond
from dungeon.rules.layout import Edge, Fixture
from dungeon.rules.offers import offers
from dungeon.rules.state import DrawnTile, Foe, Image, OpenChest, Roll, Trap
from dungeon.rules.table import Phase, Table

_TESTS = {**dict.fromkeys(rolls.LOOT_TARGETS, Test.LOOT), Feature.DOOR: Test.FORCE}


def view_of(table: Table) -> shown.View:
    state, phase = table.state, table.phase
    mine = _mine(table) if state.mine else None
    return shown.View(
        phase=phase,
        offers=offers(table, mine.reach if mine else []),
        hero=_hero(table) if state.hero else None,
        town=_town(table) if phase is Phase.TOWN else None,
        mine=mine,
        stash=state.stash,
        books=[_book(table, key) for key in state.books],
        turns=state.turns,
        expeditions=state.expeditions,
        deaths=state.deaths,
        epitaphs=state.epitaphs,
        ending=state.ending,
        score=lineage.score(table),
    )


def _book(table: Table, key: str) -> shown.BookView:
    active = table.state.hero is not None and key in table.books
    return shown.BookView(key, active, table.uses_left(key) if table.content.books[key].uses else None)


def _hero(table: Table) -> shown.HeroView:
    hero, paths = table.hero, table.content.paths
    return shown.HeroView(
        card=hero.card,
        name=hero.name,
        life=hero.life,
        most_life=values.most_life(table),
        torch=hero.torch,
        most_torch=values.most_torch(table),
        attack=values.attack(table),
        attack_parts=values.attack_parts(table),
        move=values.pace(table),
        coins=hero.coins,
        poison=hero.poison,
        disease=hero.disease,
        snare=hero.snare,
        items=[
            shown.Held(item, item in hero.equipped and hero.items.index(item) == slot)
            for slot, item in enumerate(hero.items)
        ],
        slots=pack.slots(table, hero.items),
        path=shown.PathView(hero.path, hero.charges, paths[hero.path].spaces) if hero.path else None,
        quests=[
            shown.QuestView(errand.quest, quests.progress(table, errand), quests.fulfilled(table, errand))
            for errand in hero.errands
        ],
        done=hero.done,
        rank=table.rank,
        difficulty=table.difficulty,
        rumour=hero.rumour,
    )


def _town(table: Table) -> shown.TownView:
    stock = {
        key: town.stock(table, key) for key, item in table.content.items.items() if item.price is not None
    }
    return shown.TownView(stock, table.state.visit.prize)


class _Ways:
    """How far each square of a `spread` is."""

    def __init__(self, before: dict[Square, Square]) -> None:
        self.before = before
        self.steps: dict[Square, int] = {}
        for at, previous in before.items():
            self.steps[at] = self.steps.get(previous, -1) + 1

    def reach(self, most: int) -> list[shown.Reach]:
        return [
            shown.Reach(x, y, steps, SIDE_OF_STEP[x - previous[0], y - previous[1]])
            for ((x, y), previous), steps in zip(self.before.items(), self.steps.values(), strict=True)
            if 0 < steps <= most
        ]

    def nearest(self, squares: Iterable[Square]) -> tuple[Square | None, int | None]:
        at = min(filter(self.steps.__contains__, squares), key=self.steps.__getitem__, default=None)
        return (at, self.steps[at]) if at else (None, None)

    def beside(self, table: Table, *squares: Square) -> tuple[Square | None, int | None]:
        """Never on a trap, which would spring on the way to something else."""
        traps = [trap.at for trap in table.mine.traps]
        return self.nearest(at for square in squares for at in around(square) if at not in traps)


def _mine(table: Table) -> shown.MineView:
    mine, layout, pending = table.mine, table.layout, table.mine.pending
    ways, moves = _Ways(walking.safe_ways(table)), values.moves_left(table)
    farthest = len(layout.links) if walking.may_walk_on(table) else moves
    squares = ways.reach(len(layout.links)) if table.phase is Phase.TURN else []
    return shown.MineView(
        halls=mine.halls,
        at=mine.at,
        gate=layout.gates[0],
        fixtures=[
            _fixture(table, each, ways) for at, each in layout.fixtures.items() if at == each.squares[0]
        ],
        traps=[_trap(table, trap, ways) for trap in mine.traps],
        foes=[_foe(table, foe, ways) for foe in mine.foes],
        loot=[shown.LootView(loot.item, loot.at, ways.steps.get(loot.at)) for loot in mine.floor],
        edges=[_edge(table, edge, ways) for edge in layout.edges],
        image=_image(table, mine.image) if mine.image else None,
        goblins=mine.goblins,
        tiles_left=len(mine.tiles) + len(mine.bottom),
        moves=moves,
        reach=[each for each in squares if each.steps <= farthest],
        afar=[each for each in squares if each.steps > farthest],
        hunted=bool(table.hunters),
        held=bool(table.holders),
        ran=mine.turn.ran,
        fought=mine.turn.fought,
        arrows=mine.turn.arrows,
        queue=mine.queue or [],
        drawn=_drawn(table, pending) if isinstance(pending, DrawnTile) else None,
        chest=pending.cards if isinstance(pending, OpenChest) else None,
        roll=rolls.shown(table) if isinstance(pending, Roll) else None,
    )


def _fixture(table: Table, fixture: Fixture, ways: _Ways) -> shown.FixtureView:
    feature, squares = fixture
    if squares[0] in table.mine.spent:
        return shown.FixtureView(feature, squares, spent=True)
    jammed = squares[0] in table.mine.jammed
    odds = rolls.odds(table, _TESTS[feature], squares[0]) if feature in _TESTS and not jammed else None
    approach, steps = ways.nearest(squares) if feature is Feature.GATE else ways.beside(table, *squares)
    obstacle = fixtures.uncleared(table, squares[0]) if feature is Feature.CAMPFIRE else None
    return shown.FixtureView(
        feature, squares, jammed=jammed, obstacle=obstacle, odds=odds, approach=approach, steps=steps
    )


def _trap(table: Table, trap: Trap, ways: _Ways) -> shown.TrapView:
    odds = rolls.odds(table, Test.DISARM, trap.at)
    return shown.TrapView(trap.trap, trap.at, odds, *ways.beside(table, trap.at))


def _foe(table: Table, foe: Foe, ways: _Ways) -> shown.FoeView:
    hunting, odds = foe in table.hunters, rolls.odds(table, Test.ATTACK, foe.at)
    approach, steps = ways.beside(table, foe.at)
    return shown.FoeView(foe.id, foe.enemy, foe.at, foe.life, foe.awake, hunting, odds, approach, steps)


def _edge(table: Table, edge: Edge, ways: _Ways) -> shown.EdgeView:
    obstacle = exploring.edge_obstacle(table, edge)
    return shown.EdgeView(edge.at, edge.side, edge.place, obstacle, ways.steps.get(edge.at))


def _image(table: Table, image: Image) -> shown.ImageView:
    moves = image.move - image.moved
    reach = _Ways(spells.image_ways(table, image)).reach(moves) if table.phase is Phase.TURN else []
    return shown.ImageView(image.at, moves, reach)


def _drawn(table: Table, drawn: DrawnTile) -> shown.DrawnView:
    halls = [exploring.proposed(table, drawn.tile, drawn.side, turned) for turned in (False, True)]
    orientations = [
        shown.Orientation(
            hall.turned, not exploring.covers_gate(table, hall), exploring.dead_end(table, hall)
        )
        for hall in halls
    ]
    return shown.DrawnView(
        drawn.tile, beyond(table.hall.place, drawn.side), drawn.side, drawn.by_map, orientations
    )
