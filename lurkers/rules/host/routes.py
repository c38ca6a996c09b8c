from lurkers.rules.host.galaxy import Galaxy


def serve_stops(galaxy: Galaxy) -> None:
    pass
