"""A monster is its level's standard, bent by its own build."""

from kingdoms.rules.content import Content, Monster, Tier
from kingdoms.rules.lord import Fight, Fighter, FightKind
from kingdoms.rules.turn import Turn


def standard(tier: Tier) -> Fighter:
    return Fighter(tier.name, "", tier.attack, tier.defence, tier.hit_points, tier.hit_points)


def emblem(level: int, content: Content) -> str:
    """The icon that stands for a whole level: that of its first monster."""
    return content.monsters[content.bestiary[level][0]].icon


def summon(turn: Turn, kind: FightKind, level: int) -> Fight:
    key = turn.dice.pick(turn.content.bestiary[level])
    monster = turn.content.monsters[key]
    foe = _fighter(monster, turn.content.tier[level])
    return Fight(kind=kind, foe=foe, monster=key, level=level, log=[monster.entrance])


def _fighter(monster: Monster, tier: Tier) -> Fighter:
    health = _share(tier.hit_points, monster.hit_points)
    attack, defence = _share(tier.attack, monster.attack), _share(tier.defence, monster.defence)
    return Fighter(monster.name, monster.icon, attack, defence, health, health)


def _share(figure: int, percent: int) -> int:
    return max(1, (figure * percent + 50) // 100)
