from lurkers.rules.host.galaxy import Galaxy


def fight_ships(galaxy: Galaxy) -> None:
    pass


def fight_planets(galaxy: Galaxy) -> None:
    pass
