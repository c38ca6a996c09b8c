"""Experience, titles and Realm Protection."""

from kingdoms.rules.content import Content, Sex
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.amounts import MAX_AMOUNT


def is_protected(lord: Lord, settings: Settings) -> bool:
    """Computer lords never are: they are there to be fought."""
    return lord.level <= settings.protected_levels and not lord.computer and not lord.estate.exposed


def forfeit_protection(turn: Turn, lord: Lord, why: str) -> None:
    if is_protected(lord, turn.settings):
        lord.estate.exposed = True
        turn.report(lord, f"^OYour Realm Protection has ended^0, {why}.")


def title(level: int, sex: Sex, content: Content) -> str:
    rung = content.ladder[min(level, len(content.ladder)) - 1]
    return rung.lady if sex is Sex.LADY else rung.lord


def next_level_at(lord: Lord, content: Content) -> int | None:
    return content.ladder[lord.level].experience if lord.level < len(content.ladder) else None


def hit_points_a_level(intelligence: int) -> int:
    return 2 + intelligence // 3


def promotion_day(lord: Lord, settings: Settings) -> int:
    """When the Crown raises a protected lord who has not risen alone."""
    return lord.born_on + lord.level * settings.promotion_days


def gain_experience(turn: Turn, lord: Lord, points: int) -> list[str]:
    """Raises the lord as far as the points reach, and gives what to tell them of it."""
    lord.experience = min(lord.experience + points, MAX_AMOUNT)
    told = []
    while (needed := next_level_at(lord, turn.content)) is not None and lord.experience >= needed:
        told += _rise(turn, lord)
    return told


def _rise(turn: Turn, lord: Lord) -> list[str]:
    was_protected = is_protected(lord, turn.settings)
    gained = hit_points_a_level(lord.intelligence)
    lord.level += 1
    lord.max_hit_points += gained
    lord.hit_points += gained
    rank = title(lord.level, lord.sex, turn.content)
    turn.announce(f"{lord.name} rose to ^Y{rank}^0, level {lord.level}.")
    told = [f"You rise to level {lord.level}, ^Y{rank}^0, and gain ^G{gained:,}^0 hit points."]
    if was_protected and not is_protected(lord, turn.settings):
        told.append(
            "^OYour Realm Protection has ended.^0 Other lords may attack you, and the Healers charge."
        )
    return told
