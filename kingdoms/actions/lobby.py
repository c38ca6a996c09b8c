"""What Kingdoms tells the lobby."""

from kingdoms.actions.data import DATA
from kingdoms.models import Character, Missive
from kingdoms.rules import colosseum, levels
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import Standing
from portal.api import Realm, Score, User
from portal.kit.text import counted


def status(realm: Realm, user: User) -> str:
    character = Character.objects.of(realm).filter(user=user).first()
    if not character:
        return "An empty castle is waiting for you."
    lord = character.as_lord()
    if lord.standing is Standing.RETIRED:
        return "Your castle is as you left it."
    if lord.fighting:
        return "You are in the middle of a fight."
    if lord.asleep:
        return "You are asleep at the Traveller's Rest."
    if new := Missive.objects.readable_by(character, user).unread_by(character).count():
        return f"A courier is waiting with {counted(new, 'missive')}."
    if character.reports.filter(id__gt=lord.reports_read).exists():
        return "Something happened while you were away."
    left = colosseum.fights_left(lord, DATA.settings(realm))
    return f"{counted(left, 'fight')} left today." if left else "You have fought your fill today."


def scores(realm: Realm, most: int) -> list[Score]:
    return [Score(each.handle, _note(each), each.score) for each in Character.objects.ranked(realm)[:most]]


def _note(character: Character) -> str:
    return (
        "computer" if character.computer else levels.title(character.level, Sex(character.sex), DATA.content)
    )
