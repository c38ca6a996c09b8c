"""Named saves. Loading one forks an unranked match, with new dice."""

from collections.abc import Collection

from django.db import transaction

from portal.accounts.models import User
from portal.core import clock
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within
from portal.matches import tries
from portal.matches.actions.commit import commit
from portal.matches.actions.tables import lay_table
from portal.matches.game import Game
from portal.matches.models import LONGEST_SAVE_NAME, Controller, Match, Position, Save, Stage
from portal.matches.sitting import Sitting


def own_game(public_id: str, user: User) -> Sitting:
    """A copy of a game with another player in it would show that player's secrets."""
    sitting = Sitting.read(public_id)
    sitting.require(Stage.PLAYING)
    tries.forbid(sitting.match, "saves or copies")
    if not sitting.is_alone(user):
        raise Refusal("You can copy only a game in which you are the only player.")
    return sitting


def save(public_id: str, user: User, slot: int, name: str) -> Save:
    sitting = own_game(public_id, user)
    match = sitting.match
    if not 1 <= slot <= match.game.save_slots:
        raise Refusal("There is no such slot.")
    name = clean_line_within(name, LONGEST_SAVE_NAME, "A save's name") or f"Slot {slot}"
    held = [seat.slug for seat in sitting.held_by(user)]
    fields = _position(match) | {"name": name, "held": held, "saved_at": clock.now()}
    return Save.objects.update_or_create(user=user, door=match.door, slot=slot, defaults=fields)[0]


def load(game: Game, user: User, slot: int) -> Match:
    if not (saved := Save.objects.filter(user=user, door=game.slug, slot=slot).first()):
        raise Refusal("Nothing is saved in that slot.")
    return fork(saved, user, saved.held)


@transaction.atomic
def fork(position: Position, user: User, held: Collection[str]) -> Match:
    sitting = lay_table(Match(**_position(position), ranked=False), user, held, Controller.COMPUTER)
    sitting.begin(sitting.state)
    commit(sitting)
    return sitting.match


def _position(source: Position) -> dict[str, object]:
    return {field.attname: getattr(source, field.attname) for field in Position._meta.concrete_fields}
