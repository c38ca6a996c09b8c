from lurkers.rules.host.galaxy import Galaxy


def move_ships(galaxy: Galaxy) -> None:
    pass
