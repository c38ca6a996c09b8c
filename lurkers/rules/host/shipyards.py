from lurkers.rules.host.galaxy import Galaxy


def found_bases(galaxy: Galaxy) -> None:
    pass


def service_ships(galaxy: Galaxy) -> None:
    pass


def build_ships(galaxy: Galaxy) -> None:
    pass
