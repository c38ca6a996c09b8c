from lurkers.rules.host.galaxy import Galaxy


def repair_with_supplies(galaxy: Galaxy) -> None:
    pass


def make_torpedoes(galaxy: Galaxy) -> None:
    pass
