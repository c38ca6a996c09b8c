"""The words on the cards of defenders, enemies and tracks."""

from collections.abc import Iterator
from typing import NamedTuple

from castle_td.rules import tricks
from castle_td.rules.content import CastleContent
from castle_td.rules.entries import Breed, Harm, Kind
from castle_td.rules.measures import SECOND
from castle_td.rules.stats import Stats
from portal.kit.text import counted

Fact = tuple[str, str]


class Effects(NamedTuple):
    immune: tuple[Harm, ...]
    resists: tuple[Harm, ...]
    weak: tuple[Harm, ...]


def harms_by_effect(breed: Breed) -> Effects:
    return Effects(
        immune=tuple(harm for harm in Harm if breed.share(harm) == 0),
        resists=tuple(harm for harm in Harm if 0 < breed.share(harm) < 100),
        weak=tuple(harm for harm in Harm if breed.share(harm) > 100),
    )


def defender_facts(kind: Kind, stats: Stats, damage: int) -> Iterator[Fact]:
    """`damage` has the difficulty reckoned in."""
    if attack := kind.attack:
        yield "Damage", f"{damage:,}"
        if not isinstance(kind.trick, tricks.Explodes):
            yield "Every", _seconds(attack.reload)
        if attack.victims > 1:
            yield "Hits", f"up to {attack.victims}"
    if stats.range:
        yield "Range", f"{kind.blind} to {stats.range}" if kind.blind else str(stats.range)
    yield from _trick_facts(kind.trick, stats, damage)


def _trick_facts(trick: tricks.DefenderTrick | None, stats: Stats, damage: int) -> Iterator[Fact]:
    match trick:
        case tricks.Poisons():
            yield "Poison", f"works over {_seconds(trick.lasts)}, through any armour"
        case tricks.Chills():
            yield "Slows", f"by {trick.slows}% for {_seconds(trick.lasts)}"
        case tricks.Snares():
            yield "Holds", _seconds(trick.lasts)
        case tricks.Nets():
            yield "Nets", f"{stats.charges} a wave"
            yield "Holds", f"{_seconds(trick.lasts)}, or a boss {_seconds(trick.boss_lasts)}"
        case tricks.Quakes():
            yield "Earthquake", f"{damage * trick.strength // 100:,} to all within {trick.range}"
            yield "Stuns", _seconds(trick.lasts)
        case tricks.Blocks():
            yield "Withstands", f"{stats.life:,} damage"


def level_gains(content: CastleContent, track: str, level: int) -> Iterator[str]:
    """What reaching that level brings."""
    for slug, kind in content.defenders.items():
        if kind.track == track and kind.level == level:
            yield f"Unlocks: {kind.name}"
        elif kind.track == track and kind.level < level:
            gains = _gains(kind, content.stats[slug][level - 1], content.stats[slug][level])
            if words := ", ".join(gains):
                yield f"{kind.name}: {words}"


def _gains(kind: Kind, before: Stats, after: Stats) -> Iterator[str]:
    if after.damage > before.damage:
        yield f"+{kind.stronger}% damage"
    if after.life > before.life:
        yield f"+{kind.sturdier}% life"
    if after.range > before.range:
        yield f"+{after.range - before.range} range"
    if after.charges > before.charges:
        yield f"+{counted(after.charges - before.charges, 'net')}"


def enemy_facts(breed: Breed) -> tuple[Fact, ...]:
    speed = "Speed", f"{breed.speed // 100}.{breed.speed % 100 // 10} squares a second"
    return (speed, ("Armour", f"{breed.armour:,} off each hit")) if breed.armour else (speed,)


def enemy_notes(content: CastleContent, breed: Breed) -> tuple[str, ...]:
    notes = [
        breed.flies and "Flies over boulders, traps, TNT and earthquakes.",
        breed.boss and "A boss: it soon tears free of a net, and no trap or earthquake holds it.",
        _trick_note(breed.trick),
        _last_act_note(content, breed.last_act),
    ]
    return tuple(note for note in notes if note)


def _trick_note(trick: tricks.EnemyTrick | None) -> str | None:
    match trick:
        case tricks.Shoots(beyond=beyond):
            when = f", once it is {beyond}% of the way to the gates" if beyond else ""
            return f"Shoots defenders within {counted(trick.range, 'square')}{when}."
        case tricks.Heals():
            whom = f"all within {counted(trick.range, 'square')}" if trick.range else "itself"
            return f"Heals {whom} by {trick.percent}% every {_seconds(trick.every)}, unless it is netted."
        case tricks.Raises():
            return f"Raises the dead every {_seconds(trick.every)}, unless it is netted."
        case tricks.Rages():
            return f"Charges when its life falls below {trick.below}%."
        case tricks.Leaps():
            return "Leaps the marked short cuts, and eats the defenders beneath."
        case tricks.Blasts():
            return "Blasts the ground round each storm stone that it nears, and all that stands there."
        case tricks.Riddles():
            return "Only the kind of defender that answers the riddle can hurt it."
    return None


def _last_act_note(content: CastleContent, act: tricks.LastAct | None) -> str | None:
    match act:
        case tricks.Drags():
            return f"Takes the nearest {counted(act.count, 'defender')} with it when it dies."
        case tricks.Splits():
            return f"Splits when it dies: {content.enemies[act.kind].name} × {act.count}."
    return None


def _seconds(ticks: int) -> str:
    whole, tenths = divmod(ticks, SECOND)
    return f"{whole}.{tenths} s" if tenths else f"{whole} s"
