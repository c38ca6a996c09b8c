from lurkers.rules.host.galaxy import Galaxy


def lay(galaxy: Galaxy) -> None:
    pass


def sweep(galaxy: Galaxy) -> None:
    pass


def decay(galaxy: Galaxy) -> None:
    pass


def cancel(galaxy: Galaxy) -> None:
    pass


def drain(galaxy: Galaxy) -> None:
    pass
