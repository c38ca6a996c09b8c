"""The warships' turn: refit, hunt Lurkers, defend, and attack with whatever is left."""

from lurkers.bots.bunkering import bunker
from lurkers.bots.defence import defend
from lurkers.bots.desk import Desk
from lurkers.bots.flotillas import gather
from lurkers.bots.garrisons import garrison
from lurkers.bots.hunting import Hunt
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.offence import Offence
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.bots.raids import send_raiders
from lurkers.bots.refitting import is_fit, withdraw
from lurkers.bots.tactics import take_stance
from lurkers.rules.model.ship import Mission, Ship


def command_fleet(desk: Desk, intelligence: Intelligence, ships: list[Ship]) -> None:
    helms = send_raiders(desk, intelligence, [Helm(desk, ship) for ship in ships])
    for helm in helms:
        garrison(desk, intelligence, helm.ship)
        if helm.ship.mission is Mission.INTERCEPT:  # each turn, a chase must be worth taking up again
            helm.set_mission(Mission.KILL)
            helm.halt()
        if not is_fit(desk, helm.ship):
            helm.refuel(RESERVE)
            withdraw(helm)
    fit = [helm for helm in helms if is_fit(desk, helm.ship)]
    bunker(desk, intelligence, fit)
    offence = Offence(desk, intelligence)
    flotillas = gather(Hunt(desk, intelligence).send(fit))
    flotillas = [flotilla for flotilla in flotillas if not offence.presses_on(flotilla)]
    for flotilla in defend(desk, intelligence, flotillas):
        offence.employ(flotilla)
    for helm in helms:
        take_stance(helm, intelligence, helm in fit)
