"""Life, Torch and ailments."""

from dungeon.rules import values
from dungeon.rules.cards import Ailment, Boon, Deed
from dungeon.rules.deeds import credit
from dungeon.rules.events import Afflicted, Boosted, LifeChanged, Recovered, TorchChanged
from dungeon.rules.state import AILMENT_TURNS, capped
from dungeon.rules.table import Play, Table


class Slain(Exception):
    """Cuts short whatever was happening. The engine catches it, and buries the hero."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


def set_life(play: Play, life: int, cause: str) -> None:
    life = max(0, min(life, values.most_life(play)))
    if change := life - play.hero.life:
        play.hero.life = life
        play.tell(LifeChanged(change, life, cause))


def set_torch(play: Play, torch: int) -> None:
    torch = max(0, min(torch, values.most_torch(play)))
    if change := torch - play.hero.torch:
        play.hero.torch = torch
        play.tell(TorchChanged(change, torch))


def hurt(play: Play, damage: int, cause: str) -> None:
    set_life(play, play.hero.life - damage, cause)
    if not play.hero.life:
        raise Slain(cause)
    credit(play, Deed.BLEED)


def afflict(play: Play, ailment: Ailment) -> None:
    warded = values.warded(play, ailment)
    play.tell(Afflicted(ailment, warded))
    if warded:
        return
    match ailment:
        case Ailment.POISON:
            play.hero.poison = AILMENT_TURNS
        case Ailment.DISEASE:
            play.hero.disease, play.mine.turn.diseased = AILMENT_TURNS, False
        case Ailment.SNARE:
            play.hero.snare = AILMENT_TURNS if play.mine.queue is None else 1


def poison_will_kill(table: Table) -> bool:
    """At the start of the next turn."""
    return table.hero.poison > 0 and table.hero.life == 1


def cure(play: Play) -> None:
    hero = play.hero
    for ailment, turns in ((Ailment.POISON, hero.poison), (Ailment.DISEASE, hero.disease)):
        if turns:
            play.tell(Recovered(ailment))
    hero.poison = hero.disease = 0


def boon_obstacle(table: Table, boon: Boon) -> str | None:
    hero = table.hero
    helps = (
        (boon.life and hero.life < values.most_life(table))
        or (boon.torch and hero.torch < values.most_torch(table))
        or (boon.cure and (hero.poison or hero.disease))
        or ((boon.attack or boon.move) and table.state.mine)
    )
    return None if helps else "It would do nothing for you now."


def grant(play: Play, boon: Boon, cause: str) -> None:
    set_life(play, play.hero.life + boon.life, cause)
    set_torch(play, play.hero.torch + boon.torch)
    if boon.cure:
        cure(play)
    if play.state.mine and (boon.attack or boon.move):
        boost(play, boon.attack, boon.move)


def boost(play: Play, attack: int, move: int = 0) -> None:
    turn = play.mine.turn
    turn.might, turn.haste = capped(turn.might + attack), capped(turn.haste + move)
    play.tell(Boosted(attack, move))
