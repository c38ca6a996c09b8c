"""The Hall of Fame. A season's characters never change after its end, so it is written from them."""

from kingdoms.actions.data import DATA
from kingdoms.models import Character, Laureate, NewsItem
from kingdoms.rules import levels
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import Standing
from portal.api import Realm

LAUREATES = 10


def honour_past_seasons(realm: Realm) -> None:
    for season in sorted(
        set(range(1, realm.season)) - set(Laureate.objects.values_list("season", flat=True))
    ):
        ranked = Character.objects.filter(season=season, standing=Standing.ACTIVE).order_by(
            "-score", "public_id"
        )
        best = [_laureate(rank, each) for rank, each in enumerate(ranked[:LAUREATES], 1)]
        Laureate.objects.bulk_create(best)
        if best and season == realm.season - 1:
            words = f"{ranked[0].as_lord().name} heads season {season} in the Hall of Fame."
            NewsItem.objects.create(day=realm.day, text=words)


def _laureate(rank: int, character: Character) -> Laureate:
    return Laureate(
        season=character.season,
        rank=rank,
        handle=character.handle,
        title=levels.title(character.level, Sex(character.sex), DATA.content),
        level=character.level,
        score=character.score,
        is_computer=bool(character.computer),
    )
