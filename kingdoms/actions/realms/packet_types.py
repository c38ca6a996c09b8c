"""Kingdoms' packets: the name of each on the wire, and what is done with it."""

from collections.abc import Callable
from typing import Any, TypeVar

from kingdoms.actions.realms import agents, armies, correspondence, net_manager, proclamations, recons
from kingdoms.rules.realms import packets
from kingdoms.rules.realms.goods import tally
from portal.api import PacketType, Parcel

D = TypeVar("D", bound=packets.Dispatch)

DAILY_CAPS = {"gold": 100_000_000, "soldiers": 200_000, "gear": 400_000, "experience": 20_000_000}

_ORDERS: dict[str, type[packets.Dispatch]] = {
    "password": packets.NewPassword,
    "query": packets.Query,
    "recall": packets.Recall,
    "arm": packets.Arm,
    "outfit": packets.Outfit,
    "monster": packets.Monster,
    "train": packets.Train,
    "land": packets.BuyLand,
    "invest": packets.Invest,
    "ration": packets.Ration,
    "deploy": packets.Deploy,
    "ship": packets.Ship,
    "march": packets.March,
    "halt": packets.Halt,
    "dictation": packets.Dictation,
}


def _dispatch(name: str, body: type[D], apply: Callable[[Parcel[D]], None]) -> PacketType[D]:
    return PacketType(
        name=f"kingdoms.{name}",
        body=body,
        apply=apply,
        goods=lambda sent: tally(sent.cargo),
        refund=net_manager.take_back,
        debit_again=net_manager.debit_again,
    )


PACKET_TYPES: list[PacketType[Any]] = [
    *(_dispatch(name, body, agents.obey) for name, body in _ORDERS.items()),
    _dispatch("charter", packets.Charter, agents.found_castle),
    _dispatch("dismissal", packets.Dismissal, agents.dismiss),
    _dispatch("convoy", packets.Convoy, agents.unload),
    _dispatch("missive", packets.Missive, correspondence.deliver),
    _dispatch("spy", packets.Spy, correspondence.let_in_spy),
    _dispatch("army", packets.Army, armies.make_camp),
    PacketType(name="kingdoms.report", body=packets.Report, apply=correspondence.take_report),
    PacketType(name="kingdoms.forward", body=packets.Forward, apply=correspondence.take_forward),
    PacketType(name="kingdoms.dossier", body=packets.Dossier, apply=correspondence.take_dossier),
    PacketType(name="kingdoms.scout", body=packets.ReconRequest, apply=recons.answer_scout),
    PacketType(name="kingdoms.recon", body=packets.Recon, apply=recons.take_recon),
    PacketType(name="kingdoms.scoreboard", body=packets.Scoreboard, apply=recons.take_scoreboard),
    PacketType(
        name="kingdoms.proclamation", body=packets.Proclamation, apply=proclamations.hear, urgent=True
    ),
    PacketType(
        name="kingdoms.homecoming",
        body=packets.Homecoming,
        apply=armies.welcome_home,
        goods=lambda homecoming: tally(homecoming.goods),
        refund=armies.return_loot,
        debit_again=armies.plunder_again,
        homeward=True,
    ),
    PacketType(
        name="kingdoms.legacy",
        body=packets.Legacy,
        apply=net_manager.take_legacy,
        goods=lambda legacy: tally(legacy.goods),
        refund=net_manager.return_legacy,
        debit_again=net_manager.debit_legacy_again,
        homeward=True,
    ),
]
