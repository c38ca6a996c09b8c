"""Getting out alive. Flight takes rolls too, so run only when it is clearly the better chance."""

from math import ceil

from dungeon.bots.careful import chart, odds, remedies
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Cast, EndTurn, Flee, Leave, Run, SendImage, Walk
from dungeon.rules.cards import Feature, MirrorImage
from dungeon.rules.grid import Square

WORTH_STAYING = 0.7  # a chance of winning at which nobody runs
CLEARLY_BETTER = 0.1
ROLLS_FOR_A_BREAK = 2  # the flee attempt, and the blow that follows you


def slip_out(look: Outlook) -> Advice:
    """On a gate with the odds against you, or with the quest done, there is no more to think about."""
    if not look.legal(Leave()):
        return None
    done = look.campaign is not None and look.campaign.fulfilled
    return Leave() if done or odds.against(look, look.hunters) < WORTH_STAYING else None


def get_away(look: Outlook) -> Advice:
    staying = odds.against(look, look.hunters)
    if staying >= WORTH_STAYING:
        return None
    chance, gate = max((_escape(look, gate), gate) for gate in _gates(look))
    if chance < staying + CLEARLY_BETTER:
        return _decoy(look)
    return _decoy(look) or _make_for(look, gate)


def _gates(look: Outlook) -> list[Square]:
    ways = chart.ways_from(look, look.mine.at)
    gates = [each.squares[0] for each in look.mine.fixtures if each.feature is Feature.GATE]
    return [gate for gate in gates if gate in ways]


def _escape(look: Outlook, gate: Square) -> float:
    """You must break from an enemy that holds you or bars the way, and each turn from one that keeps up."""
    mine, steps = look.mine, chart.distances_from(look, gate)
    turns = ceil(max(0, steps[mine.at] - mine.moves) / look.hero.move)
    fleetness, bouts = sum(bonus.flee for bonus in look.bonuses), []
    for foe in look.hunters:
        in_the_way = (mine.held and foe.steps == 0) or steps[foe.at] < steps[mine.at]
        keeps_up = look.content.bestiary[foe.enemy].move >= look.hero.move and not mine.image
        if breaks := in_the_way + (turns if keeps_up else 0):
            rolls = breaks * ROLLS_FOR_A_BREAK - (not turns)
            bouts.append(odds.bout(look, foe.enemy, rolls, fleetness)._replace(regains=0))
    return odds.survival(odds.stamina(look), tuple(sorted(bouts)[-odds.MOST_BOUTS :]))


def _decoy(look: Outlook) -> Advice:
    """Enemies go for the nearer target, so send the illusion to meet them."""
    if (image := look.mine.image) is None:
        spells = look.offered(Cast)
        books = look.content.books
        return next(
            (each.action for each in spells if isinstance(books[each.card or ""].effect, MirrorImage)), None
        )
    steps = chart.distances_from(look, max(look.hunters, key=lambda foe: foe.odds.lose).at)
    nearest = min([image.at, *((each.x, each.y) for each in image.reach)], key=steps.__getitem__)
    return SendImage(nearest) if nearest != image.at else None


def _make_for(look: Outlook, gate: Square) -> Advice:
    mine = look.mine
    if mine.held:
        return look.legal(Flee()) if mine.moves else None
    steps = chart.distances_from(look, gate)
    if steps[mine.at] > mine.moves and (spurt := _spurt(look)):
        return spurt
    best = min([mine.at, *((each.x, each.y) for each in mine.reach)], key=steps.__getitem__)
    return Walk(best) if best != mine.at else EndTurn(through=True)


def _spurt(look: Outlook) -> Advice:
    return next((each.action for each in remedies.at_hand(look) if each.boon.move), look.legal(Run()))
