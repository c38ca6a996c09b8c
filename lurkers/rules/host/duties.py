from lurkers.rules.host.galaxy import Galaxy


def force_surrenders(galaxy: Galaxy) -> None:
    pass


def carry_out(galaxy: Galaxy) -> None:
    pass
