from lurkers.rules.host.galaxy import Galaxy


def colonise(galaxy: Galaxy) -> None:
    pass
