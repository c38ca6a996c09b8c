from kingdoms.rules import gold, monsters
from kingdoms.rules.content import MONSTER_LEVELS, Tier
from kingdoms.rules.levels import gain_experience
from kingdoms.rules.lord import Fight, FightKind, Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import Refusal, refuse

PURSE_SPREAD = 20  # percent, either way
NEWSWORTHY_LEVEL = 4


def fights_allowed(lord: Lord, settings: Settings) -> int:
    return settings.fights_per_day + (settings.rested_fights if lord.today.rested else 0)


def fights_left(lord: Lord, settings: Settings) -> int:
    return max(0, fights_allowed(lord, settings) - lord.today.fights)


def obstacle(lord: Lord, settings: Settings) -> str | None:
    return None if fights_left(lord, settings) else "You have had all your monster fights for today."


def purse_range(tier: Tier) -> tuple[int, int]:
    spread = tier.gold * PURSE_SPREAD // 100
    return tier.gold - spread, tier.gold + spread


@move
def challenge(turn: Turn, level: int) -> None:
    if level not in MONSTER_LEVELS:
        raise Refusal("Monsters come in levels 1 to 10.")
    refuse(obstacle(turn.lord, turn.settings))
    turn.lord.today.fights += 1
    turn.lord.fight = monsters.summon(turn, FightKind.MONSTER, level)


def win(turn: Turn, fight: Fight) -> list[str]:
    lord, tier = turn.lord, turn.content.tier[fight.level]
    purse = gold.earn(turn, turn.dice.between(*purse_range(tier)), "monster")
    if fight.level > lord.record.best_monster and fight.level >= NEWSWORTHY_LEVEL:
        turn.announce(
            f"{lord.name} felled {lord.their} first monster of level {fight.level}: ^R{fight.foe.name}^0."
        )
    lord.record.monsters_slain += 1
    lord.record.best_monster = max(lord.record.best_monster, fight.level)
    told = f"{fight.foe.name} falls. You win {gold.coins(purse)} and ^C{tier.experience:,}^0 experience."
    return [told, *gain_experience(turn, lord, tier.experience)]
