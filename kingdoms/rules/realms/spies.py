"""Spies. One who gets away leaves no trace, and one who is caught names the sender."""

from kingdoms.rules import gold
from kingdoms.rules.estate import Objective
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import battle, statements
from kingdoms.rules.realms.packets import Dossier, Spy
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit import caret
from portal.kit.handles import clean_handle
from portal.kit.refusal import Refusal

SPYMASTER = "Your spymaster"
WORST_CHANCE, BEST_CHANCE = 5, 95
SOLDIERS_A_POINT = 25


def spies_left(lord: Lord, settings: Settings) -> int:
    return max(0, settings.spies_per_day - lord.today.spies)


def watchfulness(lord: Lord) -> int:
    """The owner's level, each guard's, and the soldiers posted at the castle."""
    return lord.level + sum(lord.guards) + battle.posted_at(lord.estate, Objective.CASTLE) // SOLDIERS_A_POINT


def chance(skill: int, watch: int) -> int:
    return min(max(100 * skill // (skill + watch), WORST_CHANCE), BEST_CHANCE)


@move
def send(turn: Turn, realm: str, target: str, grade: str) -> None:
    lord = turn.lord
    turn.atlas.require_scouted(realm)
    if not (spy := turn.content.spies.get(grade)):
        raise Refusal("No such spy is for hire.")
    if not spies_left(lord, turn.settings):
        raise Refusal("No more spies will work for you today.")
    target = clean_handle(target)
    gold.pay(turn, spy.price, "spy")
    lord.today.spies += 1
    turn.send(realm, Spy(sender=lord.who, gold=spy.price, name=lord.handle, target=target, skill=spy.skill))
    turn.say(f"The {spy.name} pockets {gold.coins(spy.price)} and slips off toward ^C{caret.quoted(target)}.")


def infiltrate(turn: Turn, realm: str, spy: Spy, packet_id: str) -> None:
    lord, atlas = turn.lord, turn.atlas
    castle = f"the castle of {lord.name} of {atlas.name_of(atlas.here)}"
    if turn.dice.chance(chance(spy.skill, watchfulness(lord))):
        text = f"Our spy is back, unseen, from {castle}.\n"
        text += statements.in_words(lord, turn.settings, turn.content)
    else:
        text = f"Our spy was caught in {castle}, and gave your name before the end."
        sender = f"^C{caret.quoted(clean_handle(spy.name))} of {atlas.name_of(realm)}"
        turn.report(lord, f"A spy was caught in your castle, and confessed to being sent by {sender}.")
    turn.send(realm, Dossier(to=spy.sender, text=text), answers=packet_id)
