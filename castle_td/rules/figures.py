"""What `simulate` reports of a game: how far it went, and what each kind of defender was good for.

A kind's top share is the greatest percent that it dealt of one wave's damage.
"""

from castle_td.rules.battle import Position
from castle_td.rules.ending import has_won
from castle_td.rules.measures import SECOND
from castle_td.rules.tricks import Blocks, Nets, Quakes, Snares


def figures_of(position: Position) -> dict[str, int | None]:
    state, difficulty = position.state, position.campaign.difficulty
    looped = has_won(position) and difficulty.loop is not None
    figures: dict[str, int | None] = {
        "waves cleared": state.cleared,
        "wave lost": None if has_won(position) else state.wave,
        "waves cleared in the loops": state.cleared - difficulty.last_wave if looped else None,
        "seconds a wave": state.tick // SECOND // max(1, state.cleared + (not state.gates)),
    }
    for slug, kind in position.content.defenders.items():
        tallies = [each.tallies[slug] for each in state.players.values() if slug in each.tallies]
        if kind.attack:
            figures[f"{slug}: top share %"] = state.best_shares.get(slug)
        if isinstance(kind.trick, Nets | Quakes | Snares):
            figures[f"{slug}: catches"] = sum(each.catches for each in tallies)
            figures[f"{slug}: held, s"] = sum(each.held for each in tallies) // SECOND
        if isinstance(kind.trick, Blocks):
            figures[f"{slug}: blows taken"] = sum(each.blocked for each in tallies)
    return figures
