"""Landing clans from cloaked ships, for the races that fight well on the ground. It takes a planet whole."""

from lurkers.bots.bearings import closest, distance
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.piloting import Helm
from lurkers.bots.worlds import FULL_COLONY
from lurkers.rules.formulas.ground import POSTS_A_POINT, attack_factor, defence_factor
from lurkers.rules.formulas.outfit import room_in
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.goods import Good
from lurkers.rules.model.orders import SetEnemy, Transfer
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.view import Star

CLANS_LEFT_AT_HOME = 2000
MOST_TURNS_AWAY = 5
CLOAK_FUEL = 12  # a turn, at the most
MARGIN = 1.3


def send_raiders(desk: Desk, intelligence: Intelligence, helms: list[Helm]) -> list[Helm]:
    """Returns the ships that are not on a raid."""
    if attack_factor(desk.race.traits) == 1:
        return helms
    targets = {star.id: star for star in intelligence.hostile_stars}
    return [helm for helm in helms if not _raids(helm, intelligence, targets)]


def _raids(helm: Helm, intelligence: Intelligence, targets: dict[int, Star]) -> bool:
    desk, ship = helm.desk, helm.ship
    if Ability.CLOAK not in desk.hull(ship).abilities or ship.damage:
        return False
    colony = desk.colony_at(ship)
    more = max(0, min(room_in(desk.content, ship), colony.goods.clans - CLANS_LEFT_AT_HOME)) if colony else 0
    for star in closest(5, targets.values(), ship):
        needed = _clans_needed(desk, intelligence, star)
        if needed <= ship.goods.clans + more and _is_in_range(helm, star):
            del targets[star.id]
            return _raid(helm, star, needed, more)
    return False


def _raid(helm: Helm, star: Star, needed: int, more: int) -> bool:
    desk, ship = helm.desk, helm.ship
    if more:
        desk.give(Transfer(ship.id, {Good.CLANS: more}))
    if desk.orbit(ship) == star.id:
        desk.give(Transfer(ship.id, {Good.CLANS: -min(ship.goods.clans, 2 * needed)}))
    if ship.enemy:
        desk.give(SetEnemy(ship.id, None))
    helm.refuel(desk.hull(ship).tank // 2)
    return helm.sail(star, distance(ship, star)) and helm.set_mission(Mission.CLOAK)


def _is_in_range(helm: Helm, star: Star) -> bool:
    way = distance(helm.ship, star)
    turns = helm.turns(way)
    return turns <= MOST_TURNS_AWAY and helm.burn(way * 1.5) + CLOAK_FUEL * (turns + 1) < helm.fuel_at_hand


def _clans_needed(desk: Desk, intelligence: Intelligence, star: Star) -> int:
    survey = intelligence.survey(star.id)
    clans, posts = (survey.goods.clans, survey.posts) if survey else (2 * FULL_COLONY, 30)
    defence = defence_factor(desk.content.races[intelligence.owners[star.id]].traits)
    return int(clans * (defence + posts / POSTS_A_POINT) * MARGIN / attack_factor(desk.race.traits)) + 5
