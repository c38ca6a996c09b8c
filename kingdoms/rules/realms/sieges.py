"""An invasion from the target's side. All the armies at a lord's gate fight as one, once a night."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kingdoms.rules import levels, monsters, rivalry
from kingdoms.rules.estate import Goods, House, Objective
from kingdoms.rules.lord import Standing
from kingdoms.rules.realms import battle, battle_words, goods, loot, statements, troops
from kingdoms.rules.realms.invasions import CAPTAIN
from kingdoms.rules.realms.packets import Army, Battle, Homecoming
from kingdoms.rules.turn import Turn
from portal.kit import caret
from portal.kit.text import counted

FEWEST_FOR_PEACE = 50


class Camp(NamedTuple):
    packet_id: str
    realm: str
    army: Army


def obstacle(turn: Turn) -> str | None:
    """Why no army may attack the turn's lord tonight."""
    lord = turn.lord
    if lord.standing is not Standing.ACTIVE:
        return "Nobody of that name lives in that realm."
    if levels.is_protected(lord, turn.settings):
        return f"{lord.plain_name} is under Realm Protection."
    if (days := lord.estate.peace_until - turn.day) > 0:
        return f"{lord.plain_name} was beaten, and has the Crown's peace for {counted(days, 'more day')}."
    return None


def kinship_obstacle(turn: Turn, realm: str, army: Army) -> str | None:
    """A master and their Agent cannot stage a battle. Nobody else is told anything by this."""
    lord, agency = turn.lord, turn.lord.agents.get(realm)
    is_kin = lord.master == House(realm, army.sender) or (
        agency and agency.statement and agency.name == army.name
    )
    return "That castle is your own." if is_kin else None


def send_home(turn: Turn, camp: Camp, why: str) -> None:
    _answer(
        turn, camp, camp.army.cargo, f"We never came to blows with {turn.lord.name}. {caret.literal(why)}"
    )


def fight(turn: Turn, camps: Sequence[Camp]) -> None:
    if why := obstacle(turn):
        for camp in camps:
            send_home(turn, camp, why)
        return
    lord, objective = turn.lord, _objective(camps)
    soldiers = sum(camp.army.troop.soldiers for camp in camps)
    is_in_earnest = soldiers >= max(FEWEST_FOR_PEACE, lord.estate.troop.soldiers // 4)
    won, survivors, story = _assault(turn, camps, soldiers, objective)
    spoils, earns_peace = Goods(), False
    if won:
        spoils, told = loot.plunder(turn, objective, survivors)
        story.append(told)
        # A token army earns none, or a friend could buy anyone peace with one soldier.
        earns_peace = is_in_earnest or 10 * spoils.gold > spoils.gold + goods.wealth(lord)
    else:
        lord.record.attacks_repelled += 1
    outcome = Battle(objective, won, sorted(camp.realm for camp in camps)[:64])
    commander = f"^C{caret.quoted(camps[0].army.name)} of {turn.atlas.name_of(camps[0].realm)}"
    headline = battle_words.news(turn.atlas, outcome, commander, lord.name)
    _tell_defender(turn, headline, story, earns_peace)
    _march_home(turn, camps, survivors, spoils, "\n".join([headline, *story]), outcome)


def _objective(camps: Sequence[Camp]) -> Objective:
    """One host has one aim: that of the most soldiers, or else of the first to come."""
    votes: Counter[Objective] = Counter()
    for camp in camps:
        votes[camp.army.objective] += camp.army.troop.soldiers
    return votes.most_common(1)[0][0]


def _assault(
    turn: Turn, camps: Sequence[Camp], soldiers: int, objective: Objective
) -> tuple[bool, int, list[str]]:
    estate = turn.lord.estate
    might = sum(troops.might(camp.army.troop, turn.content) for camp in camps)
    field = battle.fight_field(soldiers, might, estate, objective, turn.content, turn.dice)
    estate.troop = troops.split(estate.troop, field.defenders_lost)[1]
    won, survivors = field.won, soldiers - field.invaders_lost
    story = [battle_words.of_the_field(field, soldiers, objective)]
    if won and objective is Objective.CASTLE:
        won, survivors = _storm(turn, survivors, max(1, might // soldiers), story)
    return won, survivors, story


def _storm(turn: Turn, soldiers: int, might_each: int, story: list[str]) -> tuple[bool, int]:
    """Through the guards and then the owner. The army breaks when half who went in have fallen."""
    guards, flee_at, standing = turn.lord.guards, soldiers // 2, soldiers
    rooms = [room for room, level in enumerate(guards, 1) if level]
    for room in rooms:
        guard = monsters.standard(guards[room - 1], turn.content)
        bout = battle.fight_champion(standing, might_each, guard, flee_at)
        standing -= bout.killed
        if not bout.felled:
            story.append(
                f"The guards killed {_toll(soldiers - standing)}, and the army broke in room {room}."
            )
            return False, standing
        guards[room - 1] -= 1
    if rooms:
        story.append(f"The guards killed {_toll(soldiers - standing)} before the last of them fell.")
    return _face_owner(turn, standing, might_each, flee_at, story)


def _face_owner(
    turn: Turn, standing: int, might_each: int, flee_at: int, story: list[str]
) -> tuple[bool, int]:
    lord = turn.lord
    if lord.asleep:
        story.append(f"{lord.name} was not at home.")
        return True, standing
    owner = rivalry.as_defender(lord, turn.settings, turn.content)
    bout = battle.fight_champion(standing, might_each, owner, flee_at)
    lord.potions -= bout.potions_drunk
    lord.record.defeats += bout.felled
    potions = f", drank {counted(bout.potions_drunk, 'potion')}" if bout.potions_drunk else ""
    end = "was overrun" if bout.felled else "broke the army"
    story.append(f"In the vault room {lord.name} killed {_toll(bout.killed)}{potions} and {end}.")
    return bout.felled, standing - bout.killed


def _toll(killed: int) -> str:
    return f"{killed:,}" if killed else "nobody"


def _tell_defender(turn: Turn, headline: str, story: list[str], earns_peace: bool) -> None:
    lord, days = turn.lord, turn.settings.peace_days
    after = [f"You have {counted(lord.estate.troop.soldiers, 'soldier')} left."]
    if earns_peace and days:
        lord.estate.peace_until = turn.day + days
        after.append(f"The Crown gives you {counted(days, 'day')} of peace, unless you invade.")
    turn.announce(headline)
    turn.write(CAPTAIN, lord, "\n".join([headline, *story, " ".join(after)]))
    statements.report_home(turn)


def _march_home(
    turn: Turn, camps: Sequence[Camp], survivors: int, spoils: Goods, story: str, outcome: Battle
) -> None:
    living = _shares(survivors, [camp.army.troop.soldiers for camp in camps])
    shares = zip(camps, living, _shares(spoils.gold, living), _shares(spoils.food, living), strict=True)
    for camp, soldiers, coins, packs in shares:
        cargo = Goods(gold=coins, food=packs, troop=troops.split(camp.army.troop, soldiers)[0])
        told = f"We set out {camp.army.troop.soldiers:,} strong, and bring home {goods.describe(cargo)}."
        _answer(turn, camp, cargo, f"{story}\n{told}", outcome)


def _shares(whole: int, weights: Sequence[int]) -> list[int]:
    """In proportion, with nothing left over."""
    shares, left = [], sum(weights)
    for weight in weights:
        shares.append(whole * weight // left if left else 0)
        whole, left = whole - shares[-1], left - weight
    return shares


def _answer(turn: Turn, camp: Camp, cargo: Goods, text: str, outcome: Battle | None = None) -> None:
    army = camp.army
    homecoming = Homecoming(
        to=army.sender, key=army.key, target=turn.lord.handle, goods=cargo, text=text, battle=outcome
    )
    turn.send(camp.realm, homecoming, answers=camp.packet_id)
