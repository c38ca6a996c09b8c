"""All that is worth doing in the halls already lit, the nearest first."""

from collections.abc import Iterator
from typing import NamedTuple

from dungeon.bots.careful import bosses, chart, packing
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Camp, Disarm, Force, Search, Unlock, Walk
from dungeon.rules.cards import Deed, Feature, Kind
from dungeon.rules.grid import Square, adjacent, around, place_of
from dungeon.rules.view import FixtureView

WORTH_A_SEARCH = 30  # percent
FIT_FOR_RISKS = 5  # Life at which a trap or a shut door may be tried
WORTH_A_FIRE = 4  # wounds


class Chore(NamedTuple):
    spots: tuple[Square, ...]  # from which it can be done
    approach: Square | None
    steps: int | None
    action: Advice  # none for loot, which is chosen on the spot


def tidy_up(look: Outlook) -> Advice:
    dormitories = {place_of(foe.at) for foe in look.mine.foes if not foe.awake}
    chores = [each for each in _chores(look) if place_of(each.spots[0]) not in dormitories]
    if near := [each for each in chores if each.steps is not None]:
        return _do_nearest(look, near)
    return chart.clear_way(look, (at for each in chores for at in each.spots)) if fit(look) else None


def meanwhile(look: Outlook) -> Advice:
    """While enemies are on their way, there is time for what lies at hand."""
    mine = look.mine
    if mine.held or mine.ran:
        return None
    near = [each for each in _chores(look) if each.steps == 0 and not isinstance(each.action, Force | Disarm)]
    return _do_nearest(look, near) if near else None


def fit(look: Outlook) -> bool:
    return look.hero.life - look.hero.poison >= min(FIT_FOR_RISKS, look.card.life)


def _do_nearest(look: Outlook, chores: list[Chore]) -> Advice:
    chore = min(chores, key=lambda each: each.steps or 0)
    if chore.steps and chore.approach:
        return Walk(chore.approach)
    return chore.action or packing.pick_up(look)


def _chores(look: Outlook) -> Iterator[Chore]:
    mine = look.mine
    for loot in packing.worth_fetching(look):
        yield Chore((loot.at,), loot.at, loot.steps, None)
    for each in mine.fixtures:
        if not each.spent and (action := _use_of(look, each)):
            yield Chore(
                tuple(at for part in each.squares for at in around(part)), each.approach, each.steps, action
            )
    if look.needs(Deed.DISARM) and fit(look):
        yield from (Chore(around(trap.at), trap.approach, trap.steps, Disarm(trap.at)) for trap in mine.traps)


def _use_of(look: Outlook, fixture: FixtureView) -> Advice:
    at = next((each for each in fixture.squares if adjacent(each, look.mine.at)), fixture.squares[0])
    match fixture.feature:
        case Feature.GATE:
            return None
        case Feature.CAMPFIRE:
            return Camp(at) if not fixture.obstacle and _wants_fire(look) else None
        case Feature.CHEST:
            keys = look.carried(Kind.KEY, Kind.TOOLS)
            return Unlock(at, keys[0]) if keys else None
        case Feature.DOOR:
            return _open(look, fixture) if fit(look) else None
    promising = fixture.odds is not None and fixture.odds.win >= WORTH_A_SEARCH
    return Search(at) if promising or look.needs(Deed.SEARCH, fixture.feature) else None


def _open(look: Outlook, door: FixtureView) -> Advice:
    """A door hides a chest, so it is no use without a key to spare for that."""
    at, keys = door.squares[0], look.carried(Kind.KEY, Kind.TOOLS)
    if not door.jammed:
        return Force(at) if keys or look.needs(Deed.SEARCH, Feature.TOMB) else None
    return Unlock(at, keys[0]) if len(keys) > 1 else None


def _wants_fire(look: Outlook) -> bool:
    """A fire burns once, so keep it until it gives much. It also puts off the last torch, and its boss."""
    hero = look.hero
    wounds = hero.most_life - hero.life
    if look.needs(Deed.CAMP) or (
        wounds and (look.mine.hunted or (look.campaign and look.campaign.fulfilled))
    ):
        return True
    return wounds >= WORTH_A_FIRE or (hero.torch <= 1 and not bosses.sought(look))
