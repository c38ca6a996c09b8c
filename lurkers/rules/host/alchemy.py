from lurkers.rules.host.galaxy import Galaxy


def transmute(galaxy: Galaxy) -> None:
    pass
