"""A sensible day of Kingdoms: fight what is safe, pick on whom it can, then spend.

It remembers nothing between moves, so a day that was interrupted goes on from wherever it stopped.
"""

from kingdoms.bots import evening, spending
from kingdoms.bots.view import Move, Style, View, make
from kingdoms.rules import colosseum, duels, fights, healers, lifetime, monsters, raids, rivalry, rooms, vault
from kingdoms.rules.content import Tier
from kingdoms.rules.lord import Fight, Fighter, FightKind
from kingdoms.rules.odds import forecast

SAFE = 97  # percent chances of winning
CERTAIN = 99
HOPELESS = 55
CARRIED_AT_RISK = 300  # gold a level, beyond which it visits its vault between fights


def next_move(view: View, style: Style) -> Move | None:
    """None when it has finished for the day."""
    if view.lord.room:
        return make(rooms.sleep) if view.lord.awake_in else None
    if view.lord.fight and view.lord.fighting:
        return fight_on(view, view.lord.fight)
    return (
        _start_anew(view, style)
        or hunt_monsters(view, style)
        or _hunt_lords(view, style)
        or spending.next_purchase(view, style)
        or evening.next_move(view, style)
    )


def fight_on(view: View, fight: Fight) -> Move:
    win = forecast(view.lord.fighter(view.content), fight.foe).win
    if win < (SAFE if fights.escape_chance(view.lord, fight, view.content) == 100 else HOPELESS):
        return make(fights.run)
    return make(fights.finish if win >= CERTAIN else fights.attack)


def _start_anew(view: View, style: Style) -> Move | None:
    past_it = style.prime is not None and view.lord.level >= style.prime
    if past_it and not lifetime.rebirth_obstacle(view.lord, view.settings, view.day):
        return make(lifetime.start_anew)
    return None


def hunt_monsters(view: View, style: Style) -> Move | None:
    lord = view.lord
    if colosseum.obstacle(lord, view.settings) or (
        style.fights is not None and lord.today.fights >= style.fights
    ):
        return None
    if (surplus := lord.gold - spending.pocket_money(view)) > CARRIED_AT_RISK * lord.level:
        return make(vault.deposit, surplus)
    best = _best_tier(view, lord.fighter(view.content, rested=True)) or view.content.tier[1]
    if forecast(lord.fighter(view.content), monsters.standard(best.level, view.content)).win < CERTAIN and (
        cure := _heal(view)
    ):
        return cure
    tier = _best_tier(view, lord.fighter(view.content)) if lord.wounds else best
    return make(colosseum.challenge, tier.level) if tier else None


def _best_tier(view: View, me: Fighter) -> Tier | None:
    """Of the safe levels, the one that pays best after the Healers have had their share."""
    tithe = healers.tithe(view.lord, view.settings)
    safe = []
    for tier in view.content.tier.values():
        outlook = forecast(me, monsters.standard(tier.level, view.content))
        if outlook.win < SAFE:
            break
        safe.append((tier.gold - outlook.wounds * tithe, tier.level))
    return view.content.tier[max(safe)[1]] if safe else None


def _heal(view: View) -> Move | None:
    lord = view.lord
    if not healers.healing_obstacle(lord, view.settings):
        return make(healers.heal)
    if lord.wounds and lord.vault > 0:
        return make(
            vault.withdraw, min(lord.vault, spending.pocket_money(view) + view.settings.healing_price)
        )
    return None


def _hunt_lords(view: View, style: Style) -> Move | None:
    lord = view.lord
    if not style.hunts_every or (view.day - lord.born_on + 1) % style.hunts_every:
        return None
    me = lord.fighter(view.content)
    for kind, rule, made in (
        (FightKind.DUEL, duels.duel, lord.today.duels),
        (FightKind.RAID, raids.raid, lord.today.raids),
    ):
        if made == style.attacks or not rivalry.attacks_left(lord, kind, view.settings):
            continue
        prey = [
            rival
            for rival in view.rivals()
            if not rivalry.obstacle(lord, rival, kind, view.settings)
            and forecast(me, rival.fighter).win >= SAFE
        ]
        if prey:
            return make(rule).against(prey[(view.day + made) % len(prey)])
    return None
