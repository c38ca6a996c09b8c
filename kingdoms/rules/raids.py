"""A raid goes through the guarded rooms in order, then the owner, to the vault."""

from kingdoms.rules import gold, monsters, rivalry
from kingdoms.rules.levels import gain_experience
from kingdoms.rules.lord import VAULT_ROOM, Fight, FightKind
from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import refuse


@move
def raid(turn: Turn) -> None:
    lord, owner = turn.lord, turn.other()
    seen = rivalry.size_up(owner, turn.settings, turn.content)
    refuse(rivalry.obstacle(lord, seen, FightKind.RAID, turn.settings))
    lord.today.raids += 1
    lord.foe = owner.public_id
    lord.fight = _next_room(turn, after=0)


def beat_guard(turn: Turn, fight: Fight) -> None:
    """The guard's place goes to one a level lower, and the raid moves on."""
    owner = turn.other()
    if owner.guards[fight.room - 1] == fight.level:  # else it has been replaced while they fought
        owner.guards[fight.room - 1] -= 1
        fate = f"One of level {fight.level - 1} has its place." if fight.level > 1 else "The room is empty."
        turn.report(
            owner, f"{turn.lord.name} killed your level {fight.level} guard in room {fight.room}. {fate}"
        )
    points = turn.content.tier[fight.level].experience
    told = [f"{fight.foe.name} falls. You gain ^C{points:,}^0 experience."]
    told += gain_experience(turn, turn.lord, points)
    onward = turn.lord.fight = _next_room(turn, after=fight.room)
    onward.log[:0] = [*fight.log, " ".join(told)]
    onward.night_passed = fight.night_passed


def win(turn: Turn) -> list[str]:
    lord, owner = turn.lord, turn.other()
    had = owner.gold + max(0, owner.vault)
    # The debt passes first, which frees whatever part of the owner's purse was borrowed against it.
    payable = min(-owner.vault, gold.spare(lord, turn.settings))
    debt = gold.shift(turn, gold.vault(lord), gold.vault(owner), payable, "inherited debt")
    taken = rivalry.lay_low(turn, owner, lord)
    hoard = min(owner.vault, gold.spare(owner, turn.settings))
    taken += gold.shift(turn, gold.vault(owner), gold.hand(lord), hoard, "raid")
    lord.record.vaults_taken += 1
    lord.today.beaten.append((FightKind.RAID, owner.public_id))

    told = f"{owner.name} goes down, and the vault is yours. You take {gold.coins(taken)}."
    report = f"{lord.name} broke into your vault room and beat you. You lost {gold.coins(had)}."
    haul = gold.coins(taken) if taken else "nothing at all"
    if taken < had:
        told += f" The rest of {owner.their} purse was borrowed, and the Crown seizes it."
    if debt:
        told += f" ^RIt holds only bills:^0 you inherit a debt of {debt:,}."
        report += f" {gold.coins(debt)} of your debt went with them."
        haul = f"{owner.their} debts"
    turn.report(owner, report)
    turn.announce(f"{lord.name} broke into the vault of {owner.name} and left with {haul}.")
    return [told, *rivalry.reward(turn, lord, owner)]


def fall_to_guard(turn: Turn, fight: Fight) -> None:
    lord, owner = turn.lord, turn.other()
    owner.record.attacks_repelled += 1
    turn.report(owner, f"{lord.name} raided your castle and fell to the guard in room {fight.room}.")
    turn.announce(f"{lord.name} raided {owner.name} and got no further than room {fight.room}.")


def flee(turn: Turn, fight: Fight) -> None:
    turn.report(turn.other(), f"{turn.lord.name} raided your castle and turned back at room {fight.room}.")


def _next_room(turn: Turn, after: int) -> Fight:
    owner = turn.other()
    room = next((room for room in range(after + 1, VAULT_ROOM) if owner.guards[room - 1]), VAULT_ROOM)
    if room == VAULT_ROOM:
        fight = rivalry.confront(turn, FightKind.RAID, f"{owner.name} stands between you and the vault.")
    else:
        fight = monsters.summon(turn, FightKind.RAID, owner.guards[room - 1])
        fight.log[0] = f"Room {room} is held by ^R{fight.foe.name}^0. {fight.log[0]}"
    fight.room, fight.rival_life = room, owner.life
    return fight
