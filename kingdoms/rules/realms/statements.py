"""What an Agent tells its master, and what a spy finds out."""

from copy import deepcopy

from msgspec.structs import replace

from kingdoms.rules.content import Content, Slot
from kingdoms.rules.estate import LONGEST_ID, MOST_AT_ONCE, Invasion, Statement, Troop
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import castles, morale, troops
from kingdoms.rules.realms.packets import Report
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.handles import LONGEST_WITH_COLOURS
from portal.kit.text import clean_line, clean_lines, counted


def of(lord: Lord, settings: Settings) -> Statement:
    return Statement(
        level=lord.level,
        experience=lord.experience,
        max_hit_points=lord.max_hit_points,
        strength=lord.strength,
        agility=lord.agility,
        intelligence=lord.intelligence,
        gold=lord.gold,
        vault=lord.vault,
        protected=is_protected(lord, settings),
        gear={slot: key for slot, key in lord.gear.items() if len(key) <= LONGEST_ID},
        guards=list(lord.guards),
        estate=deepcopy(lord.estate),
    )


def report_home(turn: Turn, text: str = "", by_courier: bool = False) -> None:
    if (master := turn.lord.master) and turn.atlas.is_open(master.realm):
        statement = of(turn.lord, turn.settings)
        turn.send(
            master.realm, Report(master=master.master, text=text, by_courier=by_courier, statement=statement)
        )


def keep_master_informed(turn: Turn) -> None:
    """After any change to an Agent's holdings, unless the turn has sent word already."""
    if not turn.lord.discharged and not any(
        getattr(each.body, "statement", None) for each in turn.dispatches
    ):
        report_home(turn)


def file(turn: Turn, realm: str, statement: Statement | None) -> None:
    if statement and (agency := turn.lord.agents.get(realm)):
        agency.statement, agency.heard_at = _cleaned(statement), turn.atlas.now


def take_report(turn: Turn, realm: str, report: Report) -> None:
    if not (agency := turn.lord.agents.get(realm)):
        return
    file(turn, realm, report.statement)
    if (text := clean_lines(report.text)) and report.by_courier:
        turn.write(agency.name, turn.lord, f"From your Agent on {turn.atlas.name_of(realm)}:\n{text}")
    elif text:
        turn.report(turn.lord, f"From {castles.named(agency)}, on {turn.atlas.name_of(realm)}: {text}")


def in_words(lord: Lord, settings: Settings, content: Content) -> str:
    """It has nothing by which a spy could tell an Agent from a player, or a master from anyone."""
    estate, fighter, posts = lord.estate, lord.fighter(content, rested=True), lord.estate.deployment
    gear = ", ".join(piece.name for piece in lord.worn(content).values())
    return "\n".join(
        [
            f"Level {lord.level}{', protected' if is_protected(lord, settings) else ''}, with"
            f" {lord.experience:,} experience, {lord.max_hit_points:,} hit points"
            f" and {counted(lord.potions, 'potion')}.",
            f"Strength {lord.strength:,}, Agility {lord.agility:,}, Intelligence {lord.intelligence:,}:"
            f" attack {fighter.attack:,}, defence {fighter.defence:,}.",
            f"Gear: {gear or 'none'}.",
            f"Gold: ^Y{lord.gold:,}^0 in hand and ^Y{lord.vault:,}^0 in the vault.",
            f"Guards, by room: {' '.join(str(level or '-') for level in lord.guards)}.",
            f"Army: {_army(estate.troop, content)}, in {estate.barracks:,} barracks.",
            f"Posts: land {posts.land}%, stores {posts.stores}%, castle {posts.castle}%,"
            f" reserve {posts.reserve}%.",
            f"Land: {counted(estate.land, 'unit')} at {estate.production}%,"
            f" heading for {estate.destination}%.",
            f"Food: {counted(estate.food, 'pack')} in store, at {estate.rations} a soldier each night.",
        ]
    )


def kit_in_words(troop: Troop, slot: Slot, content: Content) -> str:
    pieces = list(troops.kit(troop, slot, content).items())
    return ", ".join(f"{count:,} × {content.gear[key].name}" for key, count in pieces[:5])


def _cleaned(statement: Statement) -> Statement:
    """It is stored with the master and shown to them, and another realm wrote it."""

    def listed(invasions: list[Invasion]) -> list[Invasion]:
        shown = invasions[:MOST_AT_ONCE]
        return [replace(each, target=clean_line(each.target)[:LONGEST_WITH_COLOURS]) for each in shown]

    estate = statement.estate
    estate = replace(estate, plans=listed(estate.plans), campaigns=listed(estate.campaigns), arrears={})
    return replace(statement, estate=estate)


def _army(troop: Troop, content: Content) -> str:
    if not troop.soldiers:
        return "no soldiers"
    kit = ", ".join(filter(None, (kit_in_words(troop, slot, content) for slot in troops.KIT_SLOTS)))
    spirit = f"{morale.mood(troop.morale)} at {troop.morale}% morale"
    strength = f"{counted(troop.soldiers, 'soldier')} of might {troops.might(troop, content):,}"
    return f"{strength}, {spirit}, with {kit or 'no gear'}"
