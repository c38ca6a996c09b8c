from typing import Annotated

from portal.kit.settings import DoorSettings, setting

MOST_COMPUTER_LORDS = 24


class Settings(DoorSettings, frozen=True, kw_only=True):
    fights_per_day: Annotated[int, setting("Monster fights a day", 1, 500)] = 25
    duels_per_day: Annotated[int, setting("Duels a day", 0, 100)] = 5
    raids_per_day: Annotated[int, setting("Raids a day", 0, 100)] = 3
    defeats_per_day: Annotated[int, setting("Wins a day over one lord, by duel and by raid each", 1, 100)] = 1
    casino_plays_per_day: Annotated[int, setting("Plays of each card game a day", 0, 500)] = 20
    computer_lords: Annotated[int, setting("Computer lords", 0, MOST_COMPUTER_LORDS)] = 8

    starting_hit_points: Annotated[int, setting("Starting hit points", 1, 10_000)] = 20
    starting_attributes: Annotated[int, setting("Starting Strength, Agility and Intelligence", 1, 1000)] = 10
    starting_gold: Annotated[int, setting("Starting gold", 0, 1_000_000)] = 200
    starting_potions: Annotated[int, setting("Starting potions", 0, 999)] = 3
    waking_hit_points: Annotated[int, setting("Hit points on waking from a defeat", 1, 10_000)] = 1

    protected_levels: Annotated[int, setting("Highest level under Realm Protection", 0, 10)] = 2
    promotion_days: Annotated[int, setting("Days for each protected level before promotion", 1, 365)] = 30
    retirement_days: Annotated[int, setting("Idle days before a lord retires", 1, 3650)] = 30
    rebirth_days: Annotated[int, setting("Days between visits to the Graveyard", 0, 365)] = 7

    healing_price: Annotated[int, setting("Healing, gold a hit point", 0, 10_000)] = 10
    potion_price: Annotated[int, setting("Price of a potion", 1, 1_000_000)] = 150
    potion_strength: Annotated[int, setting("Hit points in a potion", 1, 10_000)] = 10
    training_price: Annotated[int, setting("Training, gold for each point held", 1, 10_000)] = 5
    guard_price: Annotated[int, setting("Castle guards, gold a level", 1, 1_000_000)] = 500
    resale_percent: Annotated[int, setting("Resale of gear, percent of its price", 0, 100)] = 50
    overdraft_per_level: Annotated[int, setting("Overdraft, gold a level", 0, 1_000_000)] = 200
    interest_percent: Annotated[int, setting("Interest on debt, percent a day", 0, 100)] = 5
    stake_per_level: Annotated[int, setting("Largest stake, gold a level", 1, 1_000_000)] = 100

    drinks_per_day: Annotated[int, setting("Drinks a day", 0, 100)] = 10
    favour_days: Annotated[int, setting("Days between one townsperson's gifts", 1, 3650)] = 14
    room_price: Annotated[int, setting("Price of a private room", 0, 1_000_000)] = 2
    bluffs_per_day: Annotated[int, setting("Wrong passwords a day at private rooms", 1, 100)] = 3
    bluff_percent: Annotated[int, setting("Chance of bluffing a guard, percent", 0, 100)] = 20
    items_from_sleeper: Annotated[int, setting("Items that can be taken from a sleeper", 0, 8)] = 3
    rested_fights: Annotated[int, setting("Extra fights after a night at the tavern", 0, 100)] = 5
    tavern_nights: Annotated[int, setting("Nights before the Innkeeper sends a sleeper home", 1, 7)] = 1

    protected_gold: Annotated[int, setting("Most gold held under Realm Protection", 1000, 10**12)] = 20_000
    castle_price: Annotated[int, setting("Price of a castle abroad", 0, 10**9)] = 10_000
    remote_guard_price: Annotated[int, setting("Guards sent abroad, gold a level", 1, 1_000_000)] = 250
    guard_carriage: Annotated[int, setting("Their carriage, gold a level", 0, 1_000_000)] = 150
    barracks_price: Annotated[int, setting("Price of barracks for 100", 1, 10**9)] = 2000
    most_barracks: Annotated[int, setting("Barracks at one castle", 1, 1000)] = 100
    soldier_price: Annotated[int, setting("Price of a soldier", 1, 1_000_000)] = 50
    kit_percent: Annotated[int, setting("A soldier's gear, percent of a lord's price", 1, 100)] = 5
    land_price: Annotated[int, setting("Price of a unit of land", 1, 10**9)] = 1200
    investment_price: Annotated[int, setting("Investment at 100%, gold a point a unit", 1, 1_000_000)] = 8
    land_decay: Annotated[int, setting("Points of destination production lost a night", 0, 20)] = 1
    loot_percent: Annotated[int, setting("Most that an invasion takes, percent", 0, 100)] = 40
    peace_days: Annotated[int, setting("Days of peace after losing to an invasion", 0, 30)] = 3
    spies_per_day: Annotated[int, setting("Spies a day", 0, 100)] = 5


# In a net, the coordinator sets all the others.
LOCAL_SETTINGS = ("computer_lords", "retirement_days")
