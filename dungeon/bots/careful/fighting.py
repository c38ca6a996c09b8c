"""Standing and fighting. Keep your tricks for the fights that could kill you."""

from dungeon.bots.careful import bosses, odds, remedies
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Accept, Attack, Reroll, Unleash, Walk
from dungeon.rules.cards import Gift
from dungeon.rules.events import Result
from dungeon.rules.rolls import OPPOSED
from dungeon.rules.view import FoeView, Offer

SAFE = 0.97  # a chance of living at which no potion need be spent
RISKY_BLOW = 15  # percent to lose, at which more Attack is worth having
FAIR_REROLL = 30  # percent not to lose again


def _serious(look: Outlook) -> bool:
    boss = any(foe.enemy in look.content.bosses for foe in look.hunters)
    return boss or odds.against(look, look.hunters) < SAFE


def _saving_up(look: Outlook) -> bool:
    return bosses.quarry(look) and not _serious(look)


def _menace(look: Outlook, foe: FoeView) -> float:
    """The harm that it does, for each blow that it takes to stop it."""
    return foe.odds.lose * odds.harm_of(look, foe.enemy) / foe.life


def use_power(look: Outlook) -> Advice:
    """A Path's shot never misses, so aim it at whatever your dice do worst against."""
    shots = look.offered(Unleash)
    if not shots or isinstance(look.content.paths[shots[0].card or ""].effect, Gift):
        return None
    if _saving_up(look) and not look.mine.arrows:
        return None
    danger = {foe.at: foe.odds.lose for foe in look.hunters}
    return max(shots, key=lambda shot: danger.get(shot.at, 0) if shot.at else 0).action


def strike(look: Outlook) -> Advice:
    targets = [offer.at for offer in look.offered(Attack)]
    if not targets:
        return None
    foe = max((foe for foe in look.mine.foes if foe.at in targets), key=lambda foe: _menace(look, foe))
    return _brace(look, foe) or Attack(foe.id)


def _brace(look: Outlook, foe: FoeView) -> Advice:
    """More Attack lasts through the enemies' turn as well."""
    if foe.odds.lose < RISKY_BLOW or look.hero.disease or _saving_up(look):
        return None
    boosts = (each for each in remedies.at_hand(look) if each.boon.attack)
    return next((each.action for each in boosts if not each.cost or _serious(look)), None)


def close_in(look: Outlook) -> Advice:
    """Charge an enemy that you can reach, and let any other come to you. Disease passes while you wait."""
    mine = look.mine
    if mine.fought or mine.ran or mine.held or look.hero.disease:
        return None
    near = [foe for foe in look.hunters if foe.steps and foe.steps <= mine.moves]
    foe = max(near, key=lambda foe: _menace(look, foe), default=None)
    return Walk(foe.approach) if foe and foe.approach else None


def second_chance(look: Outlook) -> Advice:
    """Reroll a loss that stands a fair chance of mending. A tie costs nothing, so let it be."""
    roll = look.mine.roll
    assert roll is not None
    best = max(look.offered(Reroll), key=_mending, default=None)
    if best is None or roll.result is not Result.LOSE:
        return Accept()
    fight = roll.test in OPPOSED
    if fight and look.hero.life <= remedies.LOW_LIFE:
        return best.action
    return best.action if _mending(best) >= FAIR_REROLL else Accept()


def _mending(offer: Offer) -> int:
    return 100 - offer.odds.lose if offer.odds else 0
