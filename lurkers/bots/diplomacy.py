"""Whom the empire trusts."""

from lurkers.bots.desk import Desk
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.orders import Trust
from lurkers.rules.model.state import Mode

RUNAWAY_LEAD = 2  # times the points of any other empire
AGREED = "Agreed. Our ships will hold their fire for as long as yours do."
DECLINED = "We have read your offer. An alliance would serve you better than us, so we decline."
ENDED = "Our alliance has served its purpose. Look to your borders."


def conduct_diplomacy(desk: Desk) -> set[str]:
    """Returns the empires that it will not attack."""
    empire = desk.empire
    rivals = [race for race in desk.standing if race != empire.race]
    if desk.view.options.mode is Mode.TEAM:
        for race in rivals:
            if race not in empire.trusts:
                desk.give(Trust(race, True))
        return set(desk.view.scores[-1])
    for race in rivals:
        _consider(desk, race, rivals)
    patrons = {LURKER} if desk.view.tidings and desk.view.tidings.terms else set()
    return set(empire.trusts) & set(empire.trusted_by) | patrons


def _consider(desk: Desk, race: str, rivals: list[str]) -> None:
    empire = desk.empire
    if race in empire.trusts:
        is_last_rival = race in empire.trusted_by and len(rivals) == 1
        if is_last_rival or (race not in empire.trusted_by and _has_fought(desk, race)):
            desk.give(Trust(race, False))
            desk.write((race,), ENDED)
    elif race in empire.trusted_by:
        if _is_welcome(desk, race, rivals):
            desk.give(Trust(race, True))
            desk.write((race,), AGREED)
        elif not any(
            race in each.to and each.sender == empire.race for each in empire.letters + empire.outbox
        ):
            desk.write((race,), DECLINED)


def _is_welcome(desk: Desk, race: str, rivals: list[str]) -> bool:
    """It keeps at least as many rivals as allies, and helps nobody to run away with the game."""
    empire, scores = desk.empire, desk.view.scores[-1]
    allies = sum(each in empire.trusts and each in empire.trusted_by for each in rivals)
    runner_up = max(score.points for each, score in scores.items() if each != race)
    is_runaway = scores[race].points > RUNAWAY_LEAD * runner_up
    return 2 * (allies + 1) <= len(rivals) and not is_runaway and not _has_fought(desk, race)


def _has_fought(desk: Desk, race: str) -> bool:
    battles = (report.battle for report in desk.empire.reports if report.battle)
    return any(race in (battle.left.owner, battle.right.owner) for battle in battles)
