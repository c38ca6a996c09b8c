"""The Proving Grounds."""

from kingdoms.rules import gold, rivalry
from kingdoms.rules.lord import FightKind
from kingdoms.rules.turn import Turn, move


@move
def duel(turn: Turn) -> None:
    rivalry.set_out(turn, FightKind.DUEL)
    lord, rival = turn.lord, turn.other()
    lord.fight = rivalry.confront(turn, FightKind.DUEL, f"{rival.name} steps over the rope and salutes.")
    lord.fight.rival_life = rival.life


def win(turn: Turn) -> list[str]:
    lord, rival = turn.lord, turn.other()
    carried = rival.gold
    won = rivalry.lay_low(turn, rival, lord)
    lord.record.duels_won += 1
    lord.today.beaten.append((FightKind.DUEL, rival.public_id))
    rivalry.tell_defender(
        turn, f"{lord.name} beat you in the Proving Grounds. You lost {gold.coins(carried)}."
    )
    turn.announce(f"{lord.name} beat {rival.name} in the Proving Grounds.")
    told = f"{rival.name} yields. You take {gold.coins(won)}."
    if won < carried:
        told += f" The rest of {rival.their} purse was borrowed, and the Crown seizes it."
    return [told, *rivalry.reward(turn, lord, rival)]


def flee(turn: Turn) -> None:
    rivalry.tell_defender(turn, f"{turn.lord.name} challenged you in the Proving Grounds, then ran away.")
