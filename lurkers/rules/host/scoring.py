from lurkers.rules.host.galaxy import Galaxy


def keep_score(galaxy: Galaxy) -> None:
    pass
