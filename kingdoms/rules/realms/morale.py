"""Morale comes from food alone. Five packs a night hold it at 100."""

from kingdoms.rules.estate import FULL_RATION

BEST = range(95, 106)
MOST_CHANGE = 20  # in a night


def heading_for(eaten: int, soldiers: int) -> int:
    return 100 * eaten // (FULL_RATION * soldiers)


def after_a_night(morale: int, eaten: int, soldiers: int) -> int:
    gap = heading_for(eaten, soldiers) - morale
    return morale + max(-MOST_CHANGE, min(gap, MOST_CHANGE))


def efficiency(morale: int) -> int:
    """Percent of full fighting strength. Fat is almost as bad as hungry."""
    if morale < BEST[0]:
        return 100 - (8 * (BEST[0] - morale) + 9) // 10
    return 100 - (7 * max(0, morale - BEST[-1]) + 9) // 10


def mood(morale: int) -> str:
    if morale in BEST:
        return "keen"
    if morale < BEST[0]:
        return "hungry" if morale >= 50 else "starving"
    return "overfed" if morale <= 150 else "bloated"
