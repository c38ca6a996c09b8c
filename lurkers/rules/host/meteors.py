from lurkers.rules.host.galaxy import Galaxy


def fall(galaxy: Galaxy) -> None:
    pass
