from lurkers.rules.host.galaxy import Galaxy


def lock_on(galaxy: Galaxy) -> None:
    pass
