"""Placing enemies, summoning bosses, and the wounds that they take."""

from dungeon.rules import decks
from dungeon.rules.cards import BossAhead, Deed
from dungeon.rules.content import GOBLIN, met_by
from dungeon.rules.deeds import credit
from dungeon.rules.events import BossSummoned, FoeLifeChanged, FoePlaced, FoeSlain, FoesWoke, Summons
from dungeon.rules.grid import Place, Square, place_of, spread
from dungeon.rules.rumours import foretold, prove
from dungeon.rules.state import MOST_FOES, Foe
from dungeon.rules.table import Play, Table

GOBLINS_FOR_A_BOSS = 8


def draw_enemy(play: Play, *, goblin: bool) -> str:
    return play.dice.pick(play.content.lurking(play.difficulty, goblins=goblin))


def place(play: Play, enemy: str, at: Square, *, awake: bool = True, home: Place | None = None) -> None:
    mine, card = play.mine, play.content.bestiary[enemy]
    if mine.placed < MOST_FOES:
        mine.placed += 1
        mine.goblins += card.family == GOBLIN and enemy in play.content.enemies
        mine.foes.append(Foe(mine.placed, enemy, at, card.life, awake, home))
        play.tell(FoePlaced(mine.placed, enemy, at, awake, mine.goblins))


def makes_eight(before: int, more: int) -> bool:
    return before < GOBLINS_FOR_A_BOSS <= before + more


def heed_goblins(play: Play, before: int) -> None:
    """`before` is the count as it stood before the latest were placed."""
    if makes_eight(before, play.mine.goblins - before):
        summon_boss(play, Summons.EIGHTH_GOBLIN)


def free_square_near(table: Table, square: Square) -> Square | None:
    taken = table.occupied
    return next((at for at in spread(square, table.layout.links.__getitem__) if at not in taken), None)


def summon_boss(play: Play, cause: Summons) -> None:
    if play.mine.placed < MOST_FOES and (at := free_square_near(play, play.layout.gates[0])):
        boss = _next_boss(play)
        if boss not in play.mine.bosses:
            play.mine.bosses.append(boss)
        play.tell(BossSummoned(boss, cause))
        place(play, boss, at)


def _next_boss(play: Play) -> str:
    """The one of the rumour, else one that a quest names, else any. None comes again before all have."""
    if truth := foretold(play, BossAhead):
        prove(play)
        return truth.boss
    bosses, come = play.content.bosses, play.mine.bosses
    about = [key for key in bosses if met_by(bosses[key], play.difficulty)] or list(bosses)
    hunted = [key for key in _quarry(play) if key in bosses and key not in come]
    return play.dice.pick(hunted or [key for key in about if key not in come] or about)


def _quarry(table: Table) -> list[str]:
    return [
        goal.of
        for errand in table.hero.errands
        for goal, count in zip(table.content.quests[errand.quest].goals, errand.counts, strict=True)
        if goal.deed is Deed.SLAY and goal.of and count < goal.count
    ]


def wake_hall(play: Play, square: Square) -> bool:
    """Whether any slept there."""
    sleepers = [foe for foe in play.mine.foes if not foe.awake and place_of(foe.at) == place_of(square)]
    for foe in sleepers:
        foe.awake = True
    if sleepers:
        play.tell(FoesWoke([foe.id for foe in sleepers]))
    return bool(sleepers)


def set_life(play: Play, foe: Foe, life: int) -> None:
    life = max(0, min(life, play.enemy(foe).life))
    if change := life - foe.life:
        foe.life = life
        play.tell(FoeLifeChanged(foe.id, foe.enemy, change, life))


def wound(play: Play, foe: Foe, damage: int = 1) -> None:
    if not foe.awake:
        wake_hall(play, foe.at)
    set_life(play, foe, foe.life - damage)
    if not foe.life:
        _slay(play, foe)


def _slay(play: Play, foe: Foe) -> None:
    play.mine.foes.remove(foe)
    if foe.id in play.mine.turn.slipped:
        play.mine.turn.slipped.remove(foe.id)
    play.tell(FoeSlain(foe.id, foe.enemy, foe.at))
    credit(play, Deed.SLAY, play.content.names_for_enemy(foe.enemy))
    if (deck := play.enemy(foe).spoils) and (item := decks.draw(play, deck)):
        decks.find(play, item, foe.at)
