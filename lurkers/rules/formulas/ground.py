"""Clans fighting for a planet."""

from collections.abc import Collection
from typing import NamedTuple

from lurkers.rules.model.entries import Trait

POSTS_A_POINT = 20  # of each defender's strength


class Survivors(NamedTuple):
    """At least one of them is 0."""

    attackers: int
    defenders: int


def attack_factor(traits: Collection[Trait]) -> int:
    return 30 if Trait.HARDY in traits else 15 if Trait.RAIDER in traits else 1


def defence_factor(traits: Collection[Trait]) -> int:
    return 10 if Trait.HARDY in traits else 5 if Trait.RAIDER in traits else 1


def ground_combat(attackers: int, attack: int, defenders: int, defence: int, posts: int) -> Survivors:
    # Strengths are counted in posts, which keeps them whole.
    each_attacker, each_defender = attack * POSTS_A_POINT, defence * POSTS_A_POINT + posts
    margin = attackers * each_attacker - defenders * each_defender
    return Survivors(max(0, margin // each_attacker), max(0, -margin // each_defender))
