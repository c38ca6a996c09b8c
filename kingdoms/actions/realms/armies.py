"""Armies arrive, camp until the night, fight, and go home."""

import msgspec
from msgspec.structs import replace

from kingdoms.actions.realms import seats
from kingdoms.actions.table import Table
from kingdoms.models import Character, Siege
from kingdoms.rules.estate import Goods, Troop
from kingdoms.rules.realms import discharge, goods, invasions, packets, sieges
from portal.api import NotYet, Parcel, Realm, Return, Undeliverable, neighbours
from portal.kit.handles import clean_handle
from portal.kit.refusal import Refusal


def make_camp(parcel: Parcel[packets.Army]) -> None:
    """The target is told nothing. Only a spy in the enemy's own realm gives warning."""
    army, target = parcel.body, seats.named(parcel.here, parcel.body.target)
    if not army.troop.soldiers:
        raise Refusal("An army needs soldiers.")
    with seats.seated(parcel.here, target) as turn:
        if why := sieges.kinship_obstacle(turn, parcel.realm_id, army) or sieges.obstacle(turn):
            raise Undeliverable(why, "Wait, or choose another target from a fresh recon.")
    stored = msgspec.to_builtins(replace(army, name=clean_handle(army.name)))
    Siege.objects.create(packet_id=parcel.id, realm_id=parcel.realm_id, target=target, army=stored)


def fight_battles(realm: Realm, day: int, after: int) -> int | None:
    """A nightly step of one target. After a restore an army waits, since it may have fought already."""
    trading = [each.id for each in neighbours() if each.is_trading]
    camped = Siege.objects.filter(realm_id__in=trading, target__season=realm.season)
    if not (next_up := camped.filter(target__gt=after).order_by("target").first()):
        return None
    table = Table(realm, Character.objects.filter(pk=next_up.target_id).select_for_update(), day)
    if armies := list(camped.filter(target=next_up.target_id).order_by("id")):
        sieges.fight(table.turn(*table.rows), [siege.camp for siege in armies])
        Siege.objects.filter(pk__in=[siege.pk for siege in armies]).delete()
        table.save()
    return next_up.target_id


def welcome_home(parcel: Parcel[packets.Homecoming]) -> None:
    homecoming = parcel.body
    with seats.seated(parcel.here, seats.awaited(parcel.here, homecoming.to)) as turn:
        if not parcel.answers or not invasions.expects(turn.lord, parcel.realm_id, homecoming):
            raise NotYet("No such army is known to have left this realm.")
        invasions.come_home(turn, parcel.realm_id, homecoming)
        discharge.send_everything_home(turn)


def return_loot(parcel: Parcel[packets.Homecoming], why: Return) -> None:
    """An army with no home to go to leaves its loot, and scatters."""
    cargo = parcel.body.goods
    with seats.seated(parcel.here, _victim(parcel)) as turn:
        goods.give(turn, _loot(cargo), "unconfirmed" if why.unconfirmed else "returned")
        goods.write_off(turn, Goods(troop=cargo.troop))


def plunder_again(parcel: Parcel[packets.Homecoming]) -> None:
    if not goods.tally(loot := _loot(parcel.body.goods)):
        Siege.objects.filter(packet_id=parcel.answers).delete()
        return
    with seats.seated(parcel.here, _victim(parcel)) as turn:
        Siege.objects.filter(packet_id=parcel.answers).delete()
        goods.take(turn, loot, "sent before a restore")
        turn.report(
            turn.lord, f"This realm was restored, but invaders still have your {goods.describe(loot)}."
        )


def _loot(cargo: Goods) -> Goods:
    return replace(cargo, troop=Troop())


def _victim(parcel: Parcel[packets.Homecoming]) -> Character:
    if not (victim := Character.objects.of(parcel.here).named(parcel.body.target).first()):
        raise NotYet("The lord who was invaded is not in this realm.")
    return victim
