"""The player's view and the public cards, with the look-ups that all advice needs."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from dungeon.rules.actions import AnyAction
from dungeon.rules.cards import Bonus, Book, Deed, Effect, Goal, HeroCard, Kind, Passive
from dungeon.rules.content import DungeonContent
from dungeon.rules.view import FoeView, HeroView, MineView, Offer, QuestView, View
from portal.kit.dice import Dice

Advice: TypeAlias = AnyAction | None  # none when a concern has nothing to say


@dataclass
class Outlook:
    content: DungeonContent
    view: View
    dice: Dice

    @property
    def hero(self) -> HeroView:
        assert self.view.hero is not None
        return self.view.hero

    @property
    def mine(self) -> MineView:
        assert self.view.mine is not None
        return self.view.mine

    @property
    def card(self) -> HeroCard:
        return self.content.heroes[self.hero.card]

    @property
    def wealth(self) -> int:
        return self.hero.coins + self.view.stash

    def offered(self, *kinds: type[AnyAction]) -> list[Offer]:
        return [each for each in self.view.offers if isinstance(each.action, kinds) and not each.obstacle]

    def legal(self, action: AnyAction) -> Advice:
        return action if any(each.action == action for each in self.offered(type(action))) else None

    @cached_property
    def items(self) -> list[str]:
        return [held.item for held in self.hero.items]

    @cached_property
    def equipped(self) -> list[str]:
        return [held.item for held in self.hero.items if held.equipped]

    def carried(self, *kinds: Kind) -> list[str]:
        """In the order of the kinds."""
        return [key for kind in kinds for key in self.items if self.content.items[key].kind is kind]

    @cached_property
    def books(self) -> list[tuple[Book, int]]:
        """The active ones, each with the uses that it has left."""
        return [(self.content.books[each.book], each.uses or 0) for each in self.view.books if each.active]

    @cached_property
    def bonuses(self) -> list[Bonus]:
        worn = [bonus for key in self.equipped if (bonus := self.content.items[key].bonus)]
        return worn + [book.effect.bonus for book, _ in self.books if isinstance(book.effect, Passive)]

    @cached_property
    def hunters(self) -> list[FoeView]:
        return [foe for foe in self.mine.foes if foe.hunting]

    @cached_property
    def campaign(self) -> QuestView | None:
        return next((each for each in self.hero.quests if self.content.quests[each.quest].difficulty), None)

    @cached_property
    def personal(self) -> QuestView | None:
        return next((each for each in self.hero.quests if each is not self.campaign), None)

    def unmet(self, *quests: QuestView | None) -> list[Goal]:
        return [
            goal
            for each in quests
            if each
            for goal, count in zip(self.content.quests[each.quest].goals, each.counts, strict=True)
            if count < goal.count
        ]

    @cached_property
    def goals(self) -> list[Goal]:
        """What is left to do, in either quest."""
        return self.unmet(*self.hero.quests)

    @cached_property
    def campaign_goals(self) -> list[Goal]:
        return self.unmet(self.campaign)

    @cached_property
    def deliveries(self) -> list[Goal]:
        """Those for which the pack already holds enough, too."""
        goals = (goal for each in self.hero.quests for goal in self.content.quests[each.quest].goals)
        return [goal for goal in goals if goal.deed is Deed.DELIVER]

    @property
    def foretold(self) -> Effect | None:
        return self.content.rumours[self.hero.rumour].truth if self.hero.rumour else None

    def needs(self, deed: Deed, of: str | None = None) -> bool:
        return any(goal.deed is deed and goal.of in (None, of) for goal in self.goals)
