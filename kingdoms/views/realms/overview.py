"""The net at a glance: its map, the default realm, recons, scoreboards and the couriers' times."""

from datetime import timedelta
from typing import Any

from kingdoms.actions.realms import recons
from kingdoms.actions.realms.orders import lords_of
from kingdoms.rules import preferences
from kingdoms.rules.realms import invasions
from kingdoms.views.realms.chart import Chart
from kingdoms.views.realms.screen import AbroadScreen, RealmsScreen
from portal.api import in_flight, neighbours, net_facts, numbered
from portal.kit.text import counted

MOST_ON_THE_ROAD = 50
BEST_OF_THE_NET = 10


class NetMap(RealmsScreen):
    template = "realms/map"
    menu = "kingdoms:realms"
    back = "kingdoms:home"

    def context(self) -> dict[str, Any]:
        if not self.open_realms:
            self.template = "realms/alone"
            return {}
        net, on_the_road = net_facts(), in_flight(self.lord.public_id, MOST_ON_THE_ROAD)
        chart = Chart(self.lord, self.atlas, on_the_road, net.delay if net else timedelta())
        return {"net": net, "chart": chart, "realms": numbered(self.open_realms)}

    def do_default(self) -> None:
        self.play(preferences.set_default_realm, self.typed("realm"))

    def do_cancel(self) -> None:
        via, _, key = self.typed("plan").rpartition("/")
        if via:
            self.dispatch_order(invasions.cancel_by_agent, via, key)
        else:
            self.play(invasions.cancel, key)


class DefaultRealm(NetMap):
    template = "realms/default"
    menu = "kingdoms:default_realm"
    back = "kingdoms:realms"

    def context(self) -> dict[str, Any]:
        if not self.open_realms:
            return super().context()
        rows = [(each, self.recons.get(each.id), self.lord.agents.get(each.id)) for each in self.open_realms]
        return {"rows": numbered(rows)}


class ReconScreen(AbroadScreen):
    template = "realms/recon"
    menu = "kingdoms:recon"

    def context(self) -> dict[str, Any]:
        page = self.paged(lords_of(self.realm, self.there.id))
        return super().context() | {"page": page, "rows": enumerate(page, page.start_index())}

    def do_ask(self) -> None:
        self.said = [recons.request_recon(self.realm, self.character, self.there.id)]


class Scoreboards(RealmsScreen):
    template = "realms/scoreboards"
    menu = "kingdoms:scoreboards"

    def context(self) -> dict[str, Any]:
        boards: list[dict[str, Any]] = [{"name": self.realm.name, "board": recons.scoreboard(self.realm)}]
        for each in self.open_realms:
            if (recon := self.recons.get(each.id)) and recon.last_scoreboard:
                boards.append({"name": each.name, "board": recon.last_scoreboard, "at": recon.scoreboard_at})
        best = [(lord, row["name"]) for row in boards for lord in row["board"].best]
        return {
            "boards": sorted(boards, key=lambda row: -row["board"].score),
            "silent": len(self.open_realms) + 1 - len(boards),
            "best": sorted(best, key=lambda pair: -pair[0].score)[:BEST_OF_THE_NET],
        }


class NetStatistics(RealmsScreen):
    template = "realms/statistics"
    menu = "kingdoms:net_statistics"

    def context(self) -> dict[str, Any]:
        net = net_facts()
        delay = net.delay if net else timedelta()
        rows = [
            (each, *(None if way is None else _in_words(way + delay) for way in (each.there, each.back)))
            for each in neighbours()
            if each.is_open
        ]
        return {"net": net, "rows": rows, "delay": _in_words(delay) if delay else ""}


def _in_words(time: timedelta) -> str:
    seconds = time.total_seconds()
    if seconds < 10:
        return f"{seconds:.2f} s"
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(round(seconds), "second")
