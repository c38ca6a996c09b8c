"""What a game's host may set about the Lurkers. The bounds are here; the words and presets are in seeds/."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lurkers.rules.model.goods import Goods
from portal.kit.content import Entry

PRESETS = ("gentle", "standard", "brutal")
CLANS_LEFT = 100  # on the Lurker planet, after a delivery

Percent = Annotated[int, Meta(ge=0, le=100)]
Points = Annotated[int, Meta(ge=0, le=100)]  # of happiness, a planet's or the Lurkers' own
Rounds = Annotated[int, Meta(ge=0, le=300)]  # torpedoes or fighters
Turns = Annotated[int, Meta(ge=1, le=100)]
Reach = Annotated[int, Meta(ge=0, le=200)]
Distance = Annotated[int, Meta(ge=10, le=1000)]
Number = Annotated[int, Meta(ge=0, le=500)]  # of planets, bases or ships
Load = Annotated[int, Meta(ge=0, le=10_000)]
Presets = tuple[int | str, int | str, int | str]


class Setting(Entry, frozen=True):
    """An entry of seeds/lurkers/settings.toml. Its id is a field of `Settings`, with hyphens."""

    label: str
    note: str
    group: str
    # A value for each of the presets, in the modes that use it
    team: Presets | None = None
    harass: Presets | None = None
    ally: Presets | None = None

    @property
    def presets(self) -> dict[str, Presets]:
        modes = {"team": self.team, "harass": self.harass, "ally": self.ally}
        return {mode: values for mode, values in modes.items() if values}


class Settings(Struct, frozen=True, kw_only=True):
    """A default here is only what a setting holds in the modes that have no use for it."""

    arrival: Annotated[int, Meta(ge=2, le=200)] = 2
    distance: Distance = 10
    ships: Annotated[int, Meta(ge=1, le=60)] = 1
    split_at: Annotated[int, Meta(ge=2, le=60)] = 2
    kills_per_ship: Annotated[int, Meta(ge=1, le=100)] = 1
    hull_1: str = ""
    hull_2: str = ""
    hull_3: str = ""
    hull_4: str = ""
    hull_5: str = ""

    torpedoes: Rounds = 0
    most_torpedoes: Rounds = 0
    fighters: Rounds = 0
    most_fighters: Rounds = 0
    restock: Rounds = 0
    repair: Percent = 0
    rearm_below: Percent = 0

    target_range: Distance = 10
    prime_bases: Literal["yes", "no"] = "no"
    gamble: Percent = 0
    spared_below: Percent = 0

    fear_range: Reach = 0
    fear: Points = 0
    driver_range: Reach = 0
    driver_damage: Annotated[int, Meta(ge=0, le=90)] = 0
    sink_minerals: Percent = 0
    sink_structures: Percent = 0
    sink_natives: Annotated[int, Meta(ge=0, le=100_000)] = 0
    catapult_ships: Annotated[int, Meta(ge=0, le=50)] = 0
    catapult_distance: Distance = 10
    cheer: Points = 0

    toast_planets: Number = 0
    toast_bases: Number = 0
    toast_ships: Number = 0

    station_races: Annotated[int, Meta(ge=1, le=11)] = 1
    station_tri: Load = 0
    station_dur: Load = 0
    station_mol: Load = 0
    station_supplies: Load = 0
    station_clans: Load = 0
    station_money: Load = 0
    station_turns: Turns = 1
    station_risk: Percent = 0

    offer_range: Distance = 10
    offer_planets: Annotated[int, Meta(ge=1, le=500)] = 1
    delivery_turns: Turns = 1
    delivery_tri: Load = 0
    delivery_dur: Load = 0
    delivery_mol: Load = 0
    delivery_supplies: Load = 0
    delivery_clans: Load = 0
    extra_ships: Annotated[int, Meta(ge=0, le=20)] = 0
    mission_chance: Percent = 0
    mission_range: Distance = 10
    mission_turns: Turns = 1
    least_planets: Number = 0
    growth_planets: Number = 0
    growth_turns: Turns = 1

    patience: Annotated[int, Meta(ge=10, le=500)] = 10
    ship_reward: Points = 0
    mission_reward: Points = 0
    spy_cost: Points = 0
    loss_cost: Points = 0
    late_cost: Points = 0
    mission_cost: Points = 0
    small_cost: Points = 0
    stagnant_cost: Points = 0
    wrath_turns: Turns = 1

    @property
    def hulls(self) -> tuple[str, ...]:
        return self.hull_1, self.hull_2, self.hull_3, self.hull_4, self.hull_5

    @property
    def station_price(self) -> Goods:
        return Goods(
            tri=self.station_tri,
            dur=self.station_dur,
            mol=self.station_mol,
            supplies=self.station_supplies,
            clans=self.station_clans,
            money=self.station_money,
        )

    @property
    def delivery(self) -> Goods:
        """What must lie on the Lurker planet, the clans that will be left included."""
        return Goods(
            tri=self.delivery_tri,
            dur=self.delivery_dur,
            mol=self.delivery_mol,
            supplies=self.delivery_supplies,
            clans=self.delivery_clans + CLANS_LEFT,
        )
