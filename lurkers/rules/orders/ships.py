from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import ShipOrder


def give(domain: Domain, order: ShipOrder) -> None:
    pass
