from lurkers.rules.host.galaxy import Galaxy


def terraform(galaxy: Galaxy) -> None:
    pass


def produce(galaxy: Galaxy) -> None:
    pass
