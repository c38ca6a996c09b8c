"""A monster is its level's standard, bent by its own build."""

from kingdoms.rules.content import Content, Monster
from kingdoms.rules.lord import Fight, Fighter, FightKind
from kingdoms.rules.turn import Turn


def standard(level: int, content: Content) -> Fighter:
    tier = content.tier[level]
    health = tier.hit_points
    return Fighter(tier.name, "", tier.attack, tier.defence, health, health, content.menace[level])


def emblem(level: int, content: Content) -> str:
    """The icon that stands for a whole level: that of its first monster."""
    return content.monsters[content.bestiary[level][0]].icon


def summon(turn: Turn, kind: FightKind, level: int) -> Fight:
    key = turn.dice.pick(turn.content.bestiary[level])
    monster = turn.content.monsters[key]
    foe = _fighter(monster, standard(level, turn.content))
    return Fight(kind=kind, foe=foe, monster=key, level=level, log=[monster.entrance])


def _fighter(monster: Monster, usual: Fighter) -> Fighter:
    health = _share(usual.hit_points, monster.hit_points)
    attack, defence = _share(usual.attack, monster.attack), _share(usual.defence, monster.defence)
    return Fighter(monster.name, monster.icon, attack, defence, health, health, usual.menace)


def _share(figure: int, percent: int) -> int:
    return max(1, (figure * percent + 50) // 100)
