"""Who can attack whom, and the setting of attacks."""

from collections.abc import Mapping

from portal.kit.refusal import Refusal
from spiders.rules.board import Board, Play, enemy_of
from spiders.rules.entries import Affects, Range, Role, Use, Weapon
from spiders.rules.events import Aimed, Blow
from spiders.rules.state import PEOPLE, Attack


class Battlefield:
    """The board as the acting side's attackers find it. It holds until somebody moves or dies."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.floor = board.floor()
        self.enemies = board.by_room(enemy_of(board.state.phase.seat))

    def carried(self, who: str) -> str | None:
        person = self.board.state.people.get(who)
        return person.weapon if person else None

    def at_hand(self, room: int) -> list[int]:
        """An adjacent room that is full counts as the same room."""
        return [room, *(other for other in self.board.plan.neighbours[room] if not self.floor[other])]

    def in_range(self, room: int, weapon: Weapon | None) -> list[int]:
        if weapon is None or weapon.range is Range.SAME:
            return self.at_hand(room)
        return self.board.plan.ranges[weapon.range][room]

    def targets(self, who: str, armed: bool) -> list[str]:
        weapon, room = self.weapon_used(who, armed), self.board.creature(who).room
        if not (weapon if armed else self.board.stats(who).attack):
            return []
        if champion := self._champion_in(room):
            return champion
        rooms = (each for each in self.in_range(room, weapon) if each in self.enemies)
        return [target for each in rooms for target in self._champion_in(each) or self.enemies[each]]

    def splash(self, weapon: Weapon, room: int) -> list[str]:
        """What a weapon that affects all affects, when aimed into this room."""
        rooms = self.board.plan.areas[room] if weapon.range is Range.AREA else [room]
        return [spider for each in rooms for spider in self.enemies.get(each, ())]

    def victims(self, who: str, attack: Attack) -> list[str]:
        weapon = self.weapon_used(who, attack.armed)
        if weapon and weapon.affects is Affects.ALL:
            return self.splash(weapon, self.board.creature(attack.target).room)
        return [attack.target]

    def uses_up(self, who: str, attack: Attack) -> bool:
        if not (weapon := self.weapon_used(who, attack.armed)):
            return False
        thrown = self.board.creature(attack.target).room not in self.at_hand(self.board.creature(who).room)
        return weapon.use is Use.LOST or (weapon.use is Use.BOTH and thrown)

    def blows(self) -> dict[str, list[Blow]]:
        """What the attacks that are set would bring down on each victim, in order of room."""
        blows: dict[str, list[Blow]] = {}
        for who, attack in self.board.state.attacks.items():
            for victim in self.victims(who, attack):
                blows.setdefault(victim, []).append(Blow(who, self.carried(who) if attack.armed else None))
        return dict(sorted(blows.items(), key=lambda each: self.board.creature(each[0]).room))

    def anyone_can_attack(self) -> bool:
        return any(self.targets(who, armed) for who in self.board.friends for armed in (False, True))

    def weapon_used(self, who: str, armed: bool) -> Weapon | None:
        slug = self.carried(who) if armed else None
        return self.board.content.weapons[slug] if slug else None

    def _champion_in(self, room: int) -> list[str]:
        if self.board.state.phase.seat == PEOPLE:
            return []
        return [who for who in self.enemies.get(room, ()) if self.board.has_role(who, Role.CHAMPION)]


def aim(play: Play, wanted: Mapping[str, Attack | None]) -> None:
    field, attacks = Battlefield(play), play.state.attacks
    for who, attack in wanted.items():
        play.friend(who)
        if attack and attack.target not in field.targets(who, attack.armed):
            raise Refusal(_why_not(field, who, attack))
    for who, attack in wanted.items():
        before = attacks.pop(who, None)
        if attack and not (before and _same(field, who, before, attack)):
            attacks[who] = attack
    play.tell(Aimed(play.state.phase.seat, {who: attacks.get(who) for who in wanted}))


def _same(field: Battlefield, who: str, one: Attack, other: Attack) -> bool:
    return one.armed == other.armed and field.victims(who, one) == field.victims(who, other)


def _why_not(field: Battlefield, who: str, attack: Attack) -> str:
    board = field.board
    if attack.target not in board.enemies:
        return f"The target must be one of the living {enemy_of(board.state.phase.seat)}."
    if attack.armed and not field.carried(who):
        return f"{board.called(who)} has no weapon."
    if not attack.armed and not board.stats(who).attack:
        return f"{board.called(who)} cannot attack."
    shared = (board.creature(who).room, board.creature(attack.target).room)
    for other in field.targets(who, attack.armed):
        if board.has_role(other, Role.CHAMPION) and board.creature(other).room in shared:
            return f"{board.called(other)} is in the room, and no spider there can attack anyone else."
    how = "with that weapon" if attack.armed else "from there"
    return f"{board.called(who)} cannot reach that target {how}."
