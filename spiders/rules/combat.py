"""Resolving attacks, one target at a time: grow, shrink, dice, webs."""

from collections.abc import Sequence

from spiders.rules.board import Board, Play
from spiders.rules.entries import BONFIRE, Does
from spiders.rules.events import Blow, Cause, Devoured, Lost, Revealed, Rolled, Settled, Targeted, Throw
from spiders.rules.growth import burst, grow, kill, shrink
from spiders.rules.targets import Battlefield

FACES = 6


def resolve_attacks(play: Play) -> None:
    field, state = Battlefield(play), play.state
    blows_on = field.blows()
    last_victims = {blow.who: victim for victim, blows in blows_on.items() for blow in blows}
    spent = {who: last_victims[who] for who, attack in state.attacks.items() if field.uses_up(who, attack)}
    state.attacks_made += len(state.attacks)
    state.attacks.clear()
    for victim, blows in blows_on.items():
        _resolve(play, victim, blows, [who for who, last in spent.items() if last == victim])


def scorch(play: Play, spider: str) -> None:
    _resolve(play, spider, [Blow(None, BONFIRE)], spent=[])


def dice_of(board: Board, blow: Blow) -> int:
    """A weapon that is still unknown has none."""
    if blow.weapon:
        effect = board.effect_of(blow.weapon)
        return effect.dice if effect else 0
    assert blow.who
    return board.stats(blow.who).attack


def _resolve(play: Play, target: str, blows: Sequence[Blow], spent: Sequence[str]) -> None:
    """`spent` are the attackers whose weapons are gone after this."""
    spider = play.state.spiders.get(target)
    play.tell(Targeted(target, play.creature(target).room, tuple(blows), spider.kind if spider else None))
    (_strike_spider if spider else _bite_person)(play, target, blows)
    for who in spent:
        person = play.state.people[who]
        assert person.weapon
        play.tell(Lost(who, person.weapon))
        person.weapon = None
    play.tell(Settled(target, survived=target in play.state.spiders or target in play.state.people))


def _strike_spider(play: Play, target: str, blows: Sequence[Blow]) -> None:
    effects = [_discover(play, blow.weapon) for blow in blows if blow.weapon]
    living = play.state.spiders
    for _ in range(effects.count(Does.GROW)):
        grow(play, target)
    for _ in range(effects.count(Does.SHRINK)):
        if target in living:
            shrink(play, target)
    if target in living and _dice_kill(play, target, blows):
        kill(play, target, Cause.DICE)
    if target in living and Does.WEBS in effects:
        burst(play, target)


def _bite_person(play: Play, target: str, blows: Sequence[Blow]) -> None:
    if not _dice_kill(play, target, blows):
        return
    weapon = play.state.people[target].weapon
    kill(play, target, Cause.DICE)
    if weapon:
        play.tell(Lost(target, weapon))
    glutton = play.dice.pick([blow.who for blow in blows if blow.who])
    play.tell(Devoured(target, glutton))
    grow(play, glutton)


def _discover(play: Play, weapon: str) -> Does:
    effects = play.state.effects
    if weapon not in effects:
        effects[weapon] = play.dice.pick(
            [effect for effect, left in play.deck().items() for _ in range(left)]
        )
        play.tell(Revealed(weapon, effects[weapon]))
    return play.content.effects[effects[weapon]].does


def _dice_kill(play: Play, target: str, blows: Sequence[Blow]) -> bool:
    throws = tuple(
        Throw(blow.who, blow.weapon, tuple(play.dice.between(1, FACES) for _ in range(count)))
        for blow in blows
        if (count := dice_of(play, blow))
    )
    total, tough = sum(sum(throw.faces) for throw in throws), play.stats(target).tough
    if throws:
        play.tell(Rolled(target, throws, total, tough))
    return total >= tough
