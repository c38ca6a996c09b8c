from lurkers.rules.host.galaxy import Galaxy


def look_around(galaxy: Galaxy) -> None:
    pass


def sweep_sensors(galaxy: Galaxy) -> None:
    pass
