from lurkers.rules.host.galaxy import Galaxy


def engage(galaxy: Galaxy) -> None:
    pass


def pay_or_fail(galaxy: Galaxy) -> None:
    pass
