"""Arrival, each new day, retirement and the Graveyard."""

from msgspec import structs

from kingdoms.rules import bar, gold, levels, rooms, vault
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Estate
from kingdoms.rules.lord import FightKind, Lord, Standing, Today, new_life
from kingdoms.rules.realms import castles, food, invasions
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

OUTING_PERCENT = 80  # of the days, on which an Agent goes out
OUTING_DAYS = 7  # after its master's last word. Then it goes quiet, as a player does before retiring


def newcomer(public_id: str, handle: str, sex: Sex, settings: Settings, day: int) -> Lord:
    """Penniless until `arrive`, so that even the first coin is in the ledger."""
    life = structs.asdict(new_life(settings, day))
    return Lord(public_id=public_id, handle=handle, sex=sex, played_on=day, **life)


def arrive(turn: Turn) -> None:
    gold.earn(turn, turn.settings.starting_gold, "birthright")
    turn.announce(f"{turn.lord.name} came to the realm and took an empty castle.")


def dawn(turn: Turn) -> None:
    """A new day for one lord. The retired get none, so they find everything as they left it."""
    lord = turn.lord
    if not lord.computer and turn.day - lord.played_on > turn.settings.retirement_days:
        lord.standing = Standing.RETIRED
        rooms.vacate(turn, "is shown out by the Innkeeper")
        turn.announce(f"{lord.name} has retired to the country.")
        return
    hangover = bar.hangover_after(lord.today)
    _rest(lord)
    lord.today.hangover = hangover
    rooms.morning(turn)
    gold.shift(turn, gold.vault(lord), None, vault.interest(lord, turn.settings), "interest")
    _promote_if_overdue(turn)
    food.night(turn)
    invasions.march_those_due(turn)
    castles.keep_in_touch(turn)
    _plan_outing(turn)


def come_back(turn: Turn) -> None:
    lord = turn.lord
    if lord.standing is Standing.ACTIVE:
        raise Refusal("You are already here.")
    lord.standing, lord.played_on = Standing.ACTIVE, turn.day
    _rest(lord)
    turn.announce(f"{lord.name} is back from the country.")
    turn.say("The dust sheets come off. Everything is where you left it.")


def rebirth_obstacle(lord: Lord, settings: Settings, day: int) -> str | None:
    wait = lord.born_on + settings.rebirth_days - day
    if lord.life > 1 and wait > 0:
        return f"Your last grave is still fresh. You can start anew in {counted(wait, 'day')}."
    return None


@move
def start_anew(turn: Turn) -> None:
    """The name, preferences, missives and used allowances outlive the Graveyard."""
    lord = turn.lord
    refuse(rebirth_obstacle(lord, turn.settings, turn.day))
    castles.dismiss_all(turn)
    gold.shift(turn, gold.hand(lord), None, lord.gold, "graveyard")
    gold.shift(turn, gold.vault(lord), None, lord.vault, "graveyard")
    gold.shift(turn, None, gold.vault(lord), -lord.vault, "graveyard")
    for name, value in structs.asdict(new_life(turn.settings, turn.day)).items():
        setattr(lord, name, value)
    lord.life += 1
    gold.earn(turn, turn.settings.starting_gold, "birthright")
    turn.announce(f"{lord.name} was buried, and someone very like {lord.name} has been seen about.")
    turn.say("The earth closes over your old life. You get up, brush yourself down and begin again.")


def leave_for_good(turn: Turn) -> None:
    """The player's account is gone. The life ends with it, so whatever is on the road is written off."""
    castles.dismiss_all(turn)
    turn.lord.estate = Estate()
    turn.lord.life += 1


def _plan_outing(turn: Turn) -> None:
    lord, now = turn.lord, turn.atlas.now
    if lord.master and turn.day - lord.estate.heard_on <= OUTING_DAYS and turn.dice.chance(OUTING_PERCENT):
        lord.today.outing_at = turn.dice.between(now, max(now, turn.atlas.dawn_in(1)))


def _rest(lord: Lord) -> None:
    lord.today = Today()
    if lord.fight and lord.fighting:
        lord.fight.night_passed = True  # or waiting for morning would be a way out of a losing fight
        # Carried into a new day, an attack uses one of that day's too.
        lord.today.duels = int(lord.fight.kind is FightKind.DUEL)
        lord.today.raids = int(lord.fight.kind is FightKind.RAID)
    else:
        lord.hit_points = lord.max_hit_points


def _promote_if_overdue(turn: Turn) -> None:
    lord = turn.lord
    needed = levels.next_level_at(lord, turn.content)
    if (
        needed
        and levels.is_protected(lord, turn.settings)
        and turn.day >= levels.promotion_day(lord, turn.settings)
    ):
        told = levels.gain_experience(turn, lord, max(0, needed - lord.experience))
        turn.report(lord, " ".join(["The Crown has tired of waiting for you.", *told]))
