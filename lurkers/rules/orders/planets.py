from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import PlanetOrder


def give(domain: Domain, order: PlanetOrder) -> None:
    pass
