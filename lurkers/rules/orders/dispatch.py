from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import EmpireOrder, Order, PlanetOrder
from lurkers.rules.orders import empires, planets, ships


def give(domain: Domain, order: Order) -> None:
    """Raises a `Refusal` before it changes anything."""
    if isinstance(order, PlanetOrder):
        planets.give(domain, order)
    elif isinstance(order, EmpireOrder):
        empires.give(domain, order)
    else:
        ships.give(domain, order)
