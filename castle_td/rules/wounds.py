"""Damage and statuses, to either side."""

from collections.abc import Sequence

from castle_td.rules.battle import Battle
from castle_td.rules.entries import Harm
from castle_td.rules.events import Afflicted, Lost, Wounded
from castle_td.rules.measures import SECOND
from castle_td.rules.state import Defender, Enemy, Status


def strike(battle: Battle, enemy: Enemy, damage: int, harm: Harm, seat: str, kind: str) -> None:
    """The difficulty counts first, then armour, then weakness. Only immunity brings a hit down to nothing."""
    if share := battle.share(enemy, kind):
        armour = 0 if harm is Harm.POISON else battle.content.enemies[enemy.kind].armour
        loss = lose_life(battle, enemy, max(1, (battle.campaign.dealt(damage, harm) - armour) * share // 100))
        tally, wave_damage = battle.tally(seat, kind), battle.state.wave_damage
        tally.damage += loss
        tally.kills += not enemy.life
        wave_damage[kind] = wave_damage.get(kind, 0) + loss


def lose_life(battle: Battle, enemy: Enemy, damage: int) -> int:
    loss = min(damage, enemy.life)
    enemy.life -= loss
    battle.touched[enemy.id] = enemy
    return loss


def suffer_poison(battle: Battle, enemy: Enemy) -> None:
    """The venom of every dart adds up, and is spread evenly over the seconds that are left."""
    bites_left = max(0, enemy.poisoned - battle.state.tick) // SECOND + 1
    dose = enemy.venom // bites_left
    enemy.venom -= dose
    if dose and enemy.poisoner:
        strike(battle, enemy, dose, Harm.POISON, *enemy.poisoner)


def afflict(battle: Battle, enemies: Sequence[Enemy], status: Status, lasts: int) -> None:
    until = battle.state.tick + lasts
    if afflicted := [enemy for enemy in enemies if enemy.life and getattr(enemy, status) < until]:
        for enemy in afflicted:
            setattr(enemy, status, until)
        battle.tell(Afflicted(battle.state.tick, status, until, [enemy.id for enemy in afflicted]))


def hold(battle: Battle, enemies: Sequence[Enemy], lasts: int, seat: str, kind: str) -> None:
    """Bosses shrug it off. Nor does one hold prolong another."""
    breeds, tick = battle.content.enemies, battle.state.tick
    caught = [each for each in enemies if each.life and each.held <= tick and not breeds[each.kind].boss]
    afflict(battle, caught, Status.HELD, lasts)
    tally = battle.tally(seat, kind)
    tally.catches += len(caught)
    tally.held += lasts * len(caught)


def wound(battle: Battle, defender: Defender, damage: int, how: str, enemy: int) -> None:
    if damage >= defender.life:
        destroy(battle, defender, how, enemy)
    else:
        defender.life -= damage
        battle.tell(Wounded(battle.state.tick, defender.id, defender.life))


def destroy(battle: Battle, defender: Defender, how: str, enemy: int | None) -> None:
    del battle.state.defenders[defender.id]
    battle.accounts[defender.seat] = None
    battle.tell(Lost(battle.state.tick, defender.id, how, enemy))
