from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.turn import AddOn


def _nothing(galaxy: Galaxy) -> None:
    pass


LURKERS = AddOn(_nothing, _nothing)
