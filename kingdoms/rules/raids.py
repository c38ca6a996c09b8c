"""A raid goes through the guarded rooms in order, then the owner, to the vault."""

from kingdoms.rules import gold, monsters, rivalry
from kingdoms.rules.levels import gain_experience
from kingdoms.rules.lord import VAULT_ROOM, Fight, Fighter, FightKind
from kingdoms.rules.turn import Turn, move


@move
def raid(turn: Turn) -> None:
    rivalry.set_out(turn, FightKind.RAID)
    turn.lord.fight = _next_room(turn, after=0)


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
    _move_on(turn, fight, fight.room, " ".join(told))


def meet_fresh_guard(turn: Turn, fight: Fight) -> bool:
    """A guard hired behind a raider who has dawdled must be fought too, and the way made again from there."""
    now = turn.other().guards
    room = next((room for room, left in enumerate(fight.guards_passed, 1) if now[room - 1] > left), None)
    if room:
        _move_on(turn, fight, room - 1, "^OThe owner has hired a new guard behind you.^0")
    return room is not None


def follow_owner(turn: Turn, fight: Fight) -> bool:
    """However long a raider waits, the owner is in the vault room unless asleep at the tavern."""
    has_changed = fight.room == VAULT_ROOM and fight.deserted != turn.other().asleep
    if has_changed:
        told = "^OYou hear a step behind you.^0" if fight.deserted else "The room has gone quiet."
        _move_on(turn, fight, VAULT_ROOM - 1, told)
    return has_changed


def win(turn: Turn, fight: Fight) -> list[str]:
    """An owner who slept at the tavern loses only the vault, and teaches the raider nothing."""
    lord, owner = turn.lord, turn.other()
    had = max(0, owner.vault) + (0 if fight.deserted else owner.gold)
    # The debt passes first, which frees whatever part of the owner's purse was borrowed against it.
    payable = min(-owner.vault, gold.spare(lord, turn.settings))
    debt = gold.shift(turn, gold.vault(lord), gold.vault(owner), payable, "inherited debt")
    taken = 0 if fight.deserted else rivalry.lay_low(turn, owner, lord)
    hoard = min(owner.vault, gold.spare(owner, turn.settings))
    taken += gold.shift(turn, gold.vault(owner), gold.hand(lord), hoard, "raid")
    lord.record.vaults_taken += 1
    lord.today.beaten.append((FightKind.RAID, owner.public_id))
    told = _tell_of_haul(turn, fight, had, taken, debt)
    return [told] if fight.deserted else [told, *rivalry.reward(turn, lord, owner)]


def _tell_of_haul(turn: Turn, fight: Fight, had: int, taken: int, debt: int) -> str:
    lord, owner = turn.lord, turn.other()
    told = "The vault is yours." if fight.deserted else f"{owner.name} goes down, and the vault is yours."
    told += f" You take {gold.coins(taken)}."
    how = "while you slept at the tavern" if fight.deserted else "and beat you"
    report = f"{lord.name} broke into your vault room {how}. You lost {gold.coins(had)}."
    haul = gold.coins(taken) if taken else "nothing at all"
    if taken < had:
        told += f" The rest of {owner.their} purse was borrowed, and the Crown seizes it."
    if debt:
        told += f" ^RIt holds only bills:^0 you inherit a debt of {debt:,}."
        report += f" {gold.coins(debt)} of your debt went with them."
        haul = f"{owner.their} debts"
    rivalry.tell_defender(turn, report)
    turn.announce(f"{lord.name} broke into the vault of {owner.name} and left with {haul}.")
    return told


def fall_to_guard(turn: Turn, fight: Fight) -> None:
    lord, owner = turn.lord, turn.other()
    owner.record.attacks_repelled += 1
    turn.report(owner, f"{lord.name} raided your castle and fell to the guard in room {fight.room}.")
    turn.announce(f"{lord.name} raided {owner.name} and got no further than room {fight.room}.")


def flee(turn: Turn, fight: Fight) -> None:
    rivalry.tell_defender(turn, f"{turn.lord.name} raided your castle and turned back at room {fight.room}.")


def _move_on(turn: Turn, fight: Fight, after: int, told: str) -> None:
    onward = turn.lord.fight = _next_room(turn, after)
    onward.log[:0] = [*fight.log, told]
    onward.night_passed, onward.potions_drunk = fight.night_passed, fight.potions_drunk


def _next_room(turn: Turn, after: int) -> Fight:
    owner = turn.other()
    room = next((room for room in range(after + 1, VAULT_ROOM) if owner.guards[room - 1]), VAULT_ROOM)
    if room == VAULT_ROOM and owner.asleep:
        lock = Fighter("The lock", "locked-chest", 1, 1, 1, 1)
        fight = Fight(kind=FightKind.RAID, foe=lock, deserted=True, log=[f"{owner.name} is not at home."])
    elif room == VAULT_ROOM:
        fight = rivalry.confront(turn, FightKind.RAID, f"{owner.name} stands between you and the vault.")
    else:
        fight = monsters.summon(turn, FightKind.RAID, owner.guards[room - 1])
        fight.log[0] = f"Room {room} is held by ^R{fight.foe.name}^0. {fight.log[0]}"
    fight.room, fight.rival_life, fight.guards_passed = room, owner.life, owner.guards[: room - 1]
    return fight
