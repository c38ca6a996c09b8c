from lurkers.rules.host.galaxy import Galaxy


def govern(galaxy: Galaxy) -> None:
    pass
