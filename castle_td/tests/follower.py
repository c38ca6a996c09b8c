"""Follows a match as a browser does: from the JSON of one view, by the JSON of events alone."""

FREQUENT = {
    "moved": ("enemy", "at", "pace"),
    "fired": ("source", "target", "lands"),
    "lives": ("enemies",),
    "afflicted": ("status", "until", "enemies"),
    "burst": ("kind", "square", "radius"),
    "died": ("enemy", "bounty"),
    "battered": ("enemies", "gates"),
    "wounded": ("defender", "life"),
    "funds": ("seat", "gold", "upkeep", "stock"),
}
FOR_SHOW = {"burst", "healed", "gave", "pinged"}


def by_id(view):
    """With no order where order means nothing."""
    keyed = {side: {each["id"]: each for each in view[side]} for side in ("defenders", "enemies")}
    return view | keyed | {"flights": {(each["source"], each["fired"]): each for each in view["flights"]}}


class Follower:
    def __init__(self, view):
        self.view = by_id(view)
        self.players, self.defenders = self.view["players"], self.view["defenders"]
        self.enemies = self.view["enemies"]
        self.seen = set()

    def wind_to(self, tick):
        for enemy in self.enemies.values():
            enemy["at"] += enemy["pace"] * (tick - self.view["tick"])
        self.view["tick"] = tick
        self.view["flights"] = {key: it for key, it in self.view["flights"].items() if it["lands"] > tick}

    def follow(self, event):
        if isinstance(event, list):
            event = dict(zip(("type", "tick", *FREQUENT[event[0]]), event, strict=True))
        kind, tick = event.pop("type"), event.pop("tick")
        self.seen.add(kind)
        if tick != self.view["tick"]:
            self.wind_to(tick)
        if kind not in FOR_SHOW:
            getattr(self, kind)(**event)

    def moved(self, enemy, at, pace):
        self.enemies[enemy].update(at=at, pace=pace, leap=None)

    def fired(self, source, target, lands):
        if lands > (now := self.view["tick"]):
            self.view["flights"][source, now] = {
                "source": source,
                "target": target,
                "fired": now,
                "lands": lands,
            }

    def lives(self, enemies):
        for enemy, life in enemies:
            self.enemies[enemy]["life"] = life

    def afflicted(self, status, until, enemies):
        for enemy in enemies:
            self.enemies[enemy][status] = until

    def died(self, enemy, bounty):
        del self.enemies[enemy]

    def battered(self, enemies, gates):
        self.view["gates"] = gates

    def wounded(self, defender, life):
        self.defenders[defender]["life"] = life

    def funds(self, seat, **funds):
        self.players[seat].update(funds)

    def appeared(self, enemy, to_come, parent):
        self.enemies[enemy["id"]] = enemy
        self.view["to_come"] = to_come

    def leapt(self, enemy, at, lands, to):
        self.enemies[enemy].update(at=at, pace=0, leap=[self.view["tick"], lands, to])

    def blasted(self, enemy, centre, squares):
        self.view["blasted"] += squares

    def riddled(self, riddle):
        self.view["riddle"] = riddle

    def built(self, defender):
        self.defenders[defender["id"]] = defender

    def sold(self, defender):
        del self.defenders[defender]

    def lost(self, defender, how, enemy):
        del self.defenders[defender]

    def refitted(self, defenders):
        self.defenders.update({each["id"]: each for each in defenders})

    def threw(self, defender, enemy, charges):
        self.defenders[defender]["charges"] = charges

    def quaked(self, defender, radius, charges):
        self.defenders[defender]["charges"] = charges

    def upgraded(self, seat, track, shop):
        self.players[seat]["shop"] = shop

    def readied(self, seat, ready):
        self.players[seat]["ready"] = ready

    def paused(self, seat, paused):
        self.view["paused"] = paused

    def speed(self, seat, speed):
        self.view["speed"] = speed

    def began(self, to_come):
        self.view.update(phase="fighting", to_come=to_come, tallies=None)
        for player in self.players.values():
            player["ready"] = False

    def cleared(self, reward, **changes):
        self.view.update(changes, phase="building", flights={})

    def ended(self, won, tallies):
        self.view.update(phase="over", tallies=tallies)
