"""The score counts only what a bad day cannot take: no gold, no wounds and no guards."""

from kingdoms.rules.content import Content
from kingdoms.rules.lord import Lord

POINTS_A_LEVEL = 100
POINTS_A_RATING = 10
POINTS_A_HIT_POINT = 5
EXPERIENCE_A_POINT = 100


def score(lord: Lord, content: Content) -> int:
    fighter = lord.fighter(content, rested=True)
    return (
        POINTS_A_LEVEL * lord.level
        + POINTS_A_RATING * (fighter.attack + fighter.defence + lord.intelligence)
        + POINTS_A_HIT_POINT * lord.max_hit_points
        + lord.experience // EXPERIENCE_A_POINT
    )
