from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import EmpireOrder


def give(domain: Domain, order: EmpireOrder) -> None:
    pass
