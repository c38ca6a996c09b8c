from lurkers.rules.host.galaxy import Galaxy


def drop_cargo(galaxy: Galaxy) -> None:
    pass
