from lurkers.rules.host.galaxy import Galaxy


def exchange(galaxy: Galaxy) -> None:
    pass
