"""One more hall, or home? Quest counts keep, so going home costs only the price of a bed."""

from dungeon.bots.careful import bosses, chart, chores, odds, remedies
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import EndTurn, Explore, Lay, Leave, Walk
from dungeon.rules.cards import Deed, Kind
from dungeon.rules.foes import makes_eight
from dungeon.rules.grid import Mark, beyond, place_of
from dungeon.rules.layout import sides_with
from dungeon.rules.state import Hall
from dungeon.rules.view import EdgeView, Orientation

SCRATCH = 1  # a wound that is not worth a bed
SAFE_HALL = 0.95  # the chance of living through a bad hall, at which to go on
SAFE_WITH_GATES = 0.85  # with a count of gates that going home would lose
GOBLINS_IN_A_BAD_HALL = 2
DEEP_ENOUGH = 16  # halls


def press_on(look: Outlook) -> Advice:
    if not _has_business(look) or not (_rested(look) or _bad_hall(look) >= _caution(look)):
        return None
    action = _rouse(look) or _explore(look)
    return EndTurn() if action and look.hero.disease else action


def patch_up(look: Outlook) -> Advice:
    """Drink rather than go home, when that would throw away a count of gates."""
    return (
        remedies.heal(look)
        if _has_business(look) and _gates_at_stake(look) and not chores.fit(look)
        else None
    )


def go_home(look: Outlook) -> Advice:
    return look.legal(Leave()) or EndTurn()


def _has_business(look: Outlook) -> bool:
    quest = look.campaign or look.personal
    return quest is not None and not quest.fulfilled and len(look.mine.halls) < DEEP_ENOUGH


def _rested(look: Outlook) -> bool:
    """The inn could do little for this hero."""
    return look.hero.life - look.hero.poison >= look.card.life - SCRATCH


def _just_arrived(look: Outlook) -> bool:
    return len(look.mine.halls) == 1 and look.hero.torch >= look.card.torch


def _caution(look: Outlook) -> float:
    return SAFE_WITH_GATES if _gates_at_stake(look) else SAFE_HALL


def _gates_at_stake(look: Outlook) -> bool:
    quest = look.campaign
    goals = zip(look.content.quests[quest.quest].goals, quest.counts, strict=True) if quest else ()
    return any(goal.deed is Deed.GATES and count for goal, count in goals)


def _bad_hall(look: Outlook) -> float:
    """The chance of living through a goblin and any other enemy that may be met."""
    content, life = look.content, odds.stamina(look)
    goblin, others = (content.lurking(look.hero.difficulty, goblins=each) for each in (True, False))
    bouts = {key: odds.bout(look, key, content.enemies[key].life) for key in (goblin[-1], *others)}
    return sum(odds.survival(life, (bouts[key], bouts[goblin[-1]])) for key in others) / len(others)


def _rouse(look: Outlook) -> Advice:
    """Enter a hall that a map has shown, if what sleeps there can be beaten."""
    sleepers = [foe for foe in look.mine.foes if not foe.awake and foe.approach and foe.steps]
    if not sleepers or odds.against(look, sleepers) < SAFE_WITH_GATES:
        return None
    assert sleepers[0].approach is not None
    return Walk(sleepers[0].approach)


def _explore(look: Outlook) -> Advice:
    mine, daring = look.mine, bosses.sought(look)
    if makes_eight(mine.goblins, GOBLINS_IN_A_BAD_HALL) and not (daring or bosses.no_threat(look)):
        return None
    dormitories = {place_of(foe.at) for foe in mine.foes if not foe.awake}
    edges = [edge for edge in mine.edges if not edge.obstacle and place_of(edge.at) not in dormitories]
    if edges and (not daring or not look.hero.torch) and (light := remedies.light(look)):
        return light
    by_torch = look.hero.torch > (0 if daring or _just_arrived(look) else 1)
    if not by_torch and not look.carried(Kind.MAP):
        return None
    if near := [edge for edge in edges if edge.steps is not None]:
        return _look_beyond(look, min(near, key=lambda edge: edge.steps or 0), by_torch)
    return chart.clear_way(look, (edge.at for edge in edges)) if chores.fit(look) else None


def _look_beyond(look: Outlook, edge: EdgeView, by_torch: bool) -> Advice:
    there = not edge.steps if by_torch else place_of(edge.at) == place_of(look.mine.at)
    return Explore(edge.side, by_map=not by_torch) if there else Walk(edge.at)


def lay(look: Outlook) -> Advice:
    """Joined to your hall, and with as many ways on as may be."""
    drawn = look.mine.drawn
    assert drawn is not None
    drawing, laid = look.content.tiles[drawn.tile].drawing, {hall.place for hall in look.mine.halls}

    def merit(way: Orientation) -> tuple[bool, bool, int]:
        openings = sides_with(Mark.FLOOR, drawing, Hall(drawn.tile, drawn.place, way.turned))
        return way.legal, not way.dead_end, sum(beyond(drawn.place, side) not in laid for side in openings)

    return Lay(max(drawn.orientations, key=merit).turned)
