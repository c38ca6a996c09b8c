"""Offers of alliance and letters reach the other empires."""

from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.knowledge import Letter, Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship

LETTERS_KEPT = 100  # besides those of the last host


def exchange(galaxy: Galaxy) -> None:
    _obey_codes(galaxy)
    _announce_trust(galaxy)
    _carry_letters(galaxy)


def _obey_codes(galaxy: Galaxy) -> None:
    """Such a code is spent once it is obeyed, or it would overrule every later order."""
    bearers: list[Planet | Ship] = [*galaxy.colonies, *galaxy.ships]
    for prefix, trusts in (("ff", True), ("ee", False)):
        races = {prefix + each.digit: each.race for each in galaxy.powers}
        for bearer in bearers:
            if bearer.owner and (race := races.get(bearer.code)) and race != bearer.owner:
                galaxy.state.empires[bearer.owner].set_trust(race, trusts)
                bearer.code = UNSET


def _announce_trust(galaxy: Galaxy) -> None:
    powers = galaxy.powers
    for empire in powers:
        empire.trusts = [race for race in empire.trusts if not galaxy.state.empires[race].fell_in]
    for empire in powers:
        for other in powers:
            if words := _news(galaxy, empire, other):
                is_betrayed = other.race in empire.trusts and empire.race not in other.trusts
                galaxy.report(empire.race, Topic.DIPLOMACY, words, is_urgent=is_betrayed)
    for empire in powers:
        empire.trusted_by = [other.race for other in powers if empire.race in other.trusts]


def _news(galaxy: Galaxy, empire: Empire, other: Empire) -> str | None:
    """What has changed between the two since the last host, in words for the first."""
    name = galaxy.race(other.race).name
    was_trusted, is_trusted = other.race in empire.trusted_by, empire.race in other.trusts
    were_allies = was_trusted and empire.race in other.trusted_by
    if is_trusted and other.race in empire.trusts:
        return None if were_allies else f"You and the {name} are now allies."
    if were_allies:
        return f"You have broken with the {name}." if is_trusted else f"The {name} have broken with you."
    if is_trusted == was_trusted:
        return None
    return f"The {name} offer you an alliance." if is_trusted else f"The {name} have withdrawn their offer."


def _carry_letters(galaxy: Galaxy) -> None:
    post = [letter for empire in galaxy.powers for letter in empire.outbox]
    for empire in galaxy.powers:
        own = [letter for letter in post if empire.race in (letter.sender, *letter.to)]
        empire.outbox, empire.letters = [], empire.letters[-LETTERS_KEPT:] + own
        _announce_letters(galaxy, empire, own)


def _announce_letters(galaxy: Galaxy, empire: Empire, letters: list[Letter]) -> None:
    for sender in dict.fromkeys(each.sender for each in letters if each.sender != empire.race):
        galaxy.report(empire.race, Topic.DIPLOMACY, f"The {galaxy.race(sender).name} have written to you.")
