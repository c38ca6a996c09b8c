"""Screens that only tell: statistics, scores, levels and news."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q

from kingdoms.models import Character, Laureate, NewsItem, SeasonEnd
from kingdoms.rules import castle, levels, odds, vault
from kingdoms.rules.content import Slot
from kingdoms.views.screen import Screen
from portal.api import present_in

SHEETS = {"personal": "<P>ersonal", "protection": "P<r>otection", "castle": "<C>astle"}
EDITIONS = {"today": "<T>oday", "yesterday": "<Y>esterday", "personal": "<A>bout you"}
SEASONS_A_PAGE = 3


class Statistics(Screen):
    guide = "statistics"
    menu = "kingdoms:statistics"

    def context(self) -> dict[str, Any]:
        sheet, sheets = self.tabs(SHEETS, "sheet")
        self.template = f"statistics/{sheet}"
        lord, settings, worn = self.lord, self.settings, self.lord.worn(self.content)
        return {
            "sheets": sheets,
            "score": self.character.score,
            "hit_points_a_level": levels.hit_points_a_level(lord.intelligence),
            "promotion_day": levels.promotion_day(lord, settings),
            "damage": odds.damage_range(lord.fighter(self.content)),
            "gear": [(slot, worn.get(slot)) for slot in Slot],
            "guards": [(room, self.content.tier.get(level)) for room, level in enumerate(lord.guards, 1)],
            "guards_worth": castle.guard_price(sum(lord.guards), settings),
            "overdraft": vault.overdraft(lord, settings),
            "interest": vault.interest(lord, settings),
        }


class Scores(Screen):
    template = "scores"
    guide = "statistics"
    menu = "kingdoms:scores"

    def context(self) -> dict[str, Any]:
        ranked = Character.objects.ranked(self.realm)
        page = self.paged(ranked)
        active = {self.character.user_id, *present_in("kingdoms")}
        rows = [
            self._row(rank, character) | {"active": character.user_id in active}
            for rank, character in enumerate(page, page.start_index())
        ]
        score, me = self.character.score, self.character.public_id
        above = ranked.filter(Q(score__gt=score) | Q(score=score, public_id__lt=me))
        return {"page": page, "rows": rows, "my_rank": above.count() + 1}

    def _row(self, rank: int, character: Character) -> dict[str, Any]:
        lord = character.as_lord()
        return {
            "rank": rank,
            "handle": lord.handle,
            "level": lord.level,
            "title": levels.title(lord.level, lord.sex, self.content),
            "score": character.score,
            "computer": bool(lord.computer),
            "protected": levels.is_protected(lord, self.settings),
            "mine": character == self.character,
        }


class HallOfFame(Screen):
    """Open to those with no lord too, as everybody is when a season begins."""

    template = "fame"
    guide = "seasons"
    back = "kingdoms:scores"

    def detour(self) -> str | None:
        return super().detour() if self.found and self.lord.fighting else None

    def context(self) -> dict[str, Any]:
        numbers = Laureate.objects.order_by("-season").values_list("season", flat=True).distinct()
        page = Paginator(numbers, SEASONS_A_PAGE).get_page(self.request.GET.get("page"))
        shown = list(Laureate.objects.filter(season__in=list(page)))
        seasons = [(number, [each for each in shown if each.season == number]) for number in page]
        return {"page": page, "seasons": seasons, "season_end": SeasonEnd.of(self.realm)}


class Levels(Screen):
    template = guide = "levels"
    menu = "kingdoms:levels"

    def context(self) -> dict[str, Any]:
        ladder = [
            (level, levels.title(level, self.lord.sex, self.content), rung.experience)
            for level, rung in enumerate(self.content.ladder, 1)
        ]
        return {
            "page": self.paged(ladder, first=(self.lord.level - 1) // self.lord.preferences.page_length + 1)
        }


class News(Screen):
    template = "news"
    guide = "statistics"
    menu = "kingdoms:news"

    def context(self) -> dict[str, Any]:
        edition, editions = self.tabs(EDITIONS, "edition")
        items = NewsItem.objects.filter(reader=None, day=self.realm.day - (edition == "yesterday"))
        if edition == "personal":
            items = self.character.reports.all()
        return {"editions": editions, "page": self.paged_history(items)}
