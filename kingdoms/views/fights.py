"""The Colosseum, the lists of lords to duel and raid, and the fight itself."""

from typing import Any, ClassVar

from django.db.models import Case, F, When
from django.db.models.functions import Abs

from kingdoms.models import Character, CharacterQuerySet
from kingdoms.rules import colosseum, duels, fights, healers, levels, monsters, odds, raids, rivalry
from kingdoms.rules.content import Tier
from kingdoms.rules.lord import VAULT_ROOM, Fight, FightKind, Lord, Standing
from kingdoms.views.frame import level_key
from kingdoms.views.screen import Screen
from portal.api import is_swap, numbered
from portal.kit.handles import spelling_of

FAIR_CHANCE = 50


class Colosseum(Screen):
    template = "colosseum"
    guide = "fighting"
    menu = "kingdoms:colosseum"
    place = "the Colosseum"

    def context(self) -> dict[str, Any]:
        tiers = [self._row(tier) for tier in self.content.tier.values()]
        return {"tiers": tiers, "obstacle": colosseum.obstacle(self.lord, self.settings)}

    def do_challenge(self) -> None:
        self.play(colosseum.challenge, self.number("level"))

    def _row(self, tier: Tier) -> dict[str, Any]:
        return {
            "tier": tier,
            "label": level_key(tier.level),
            "icon": monsters.emblem(tier.level, self.content),
            "purse": colosseum.purse_range(tier),
            "forecast": odds.forecast(
                self.lord.fighter(self.content), monsters.standard(tier.level, self.content)
            ),
        }


class Rivals(Screen):
    """Other lords: first those who may be attacked, and the nearest in strength first."""

    template = "rivals"
    kind: ClassVar[FightKind]

    def context(self) -> dict[str, Any]:
        page = self.paged(self._others())
        rows = numbered([self._row(character.as_lord()) for character in page])
        return {"page": page, "rows": rows, "sought": self.request.GET.get("name", "")}

    def do_attack(self) -> None:
        self.play_as(
            self.order(self.typed("rival")), duels.duel if self.kind is FightKind.DUEL else raids.raid
        )

    def _others(self) -> CharacterQuerySet:
        others = Character.objects.active(self.realm).exclude(pk=self.character.pk)
        if sought := spelling_of(self.request.GET.get("name", "")):
            others = others.filter(spelling__contains=sought)
        barred = When(computer="", level__lte=self.settings.protected_levels, then=1)
        if levels.is_protected(self.lord, self.settings):
            barred = When(computer="", then=1)
        return others.order_by(Case(barred, default=0), Abs(F("score") - self.character.score), "public_id")

    def _row(self, other: Lord) -> dict[str, Any]:
        rival = rivalry.size_up(other, self.settings, self.content)
        return {
            "rival": rival,
            "title": levels.title(other.level, other.sex, self.content),
            "forecast": odds.forecast(self.lord.fighter(self.content), rival.fighter),
            "obstacle": rivalry.obstacle(self.lord, rival, self.kind, self.settings),
        }


class ProvingGrounds(Rivals):
    kind = FightKind.DUEL
    heading = "The Proving Grounds"
    guide = "duels"
    menu = "kingdoms:duels"


class Raids(Rivals):
    kind = FightKind.RAID
    heading = "Raid a castle"
    guide = "raids"
    menu = "kingdoms:raids"


class FightScreen(Screen):
    """The fight under way, or how the last one ended."""

    template = "fight"
    place = "a fight"
    guide = "fighting"

    @property
    def keeps_headlines(self) -> bool:
        return self.request.method == "POST" and is_swap(self.request)

    def detour(self) -> str | None:
        if self.found and self.lord.fighting and self.lord.standing is Standing.ACTIVE:
            return None
        return super().detour() or (None if self.lord.fight else "kingdoms:home")

    def context(self) -> dict[str, Any]:
        fight = self.lord.fight
        assert fight
        common = {"fight": fight, "place": _place(fight), "rooms": range(1, VAULT_ROOM + 1)}
        return common | (self._afterwards(fight) if fight.outcome else self._choices(fight))

    def do_attack(self) -> None:
        self.play(fights.attack)

    def do_finish(self) -> None:
        self.play(fights.finish)

    def do_drink(self) -> None:
        self.play(fights.drink)

    def do_run(self) -> None:
        self.play(fights.run)

    def do_challenge(self) -> None:
        self.play(colosseum.challenge, self.number("level"))

    def do_heal(self) -> None:
        self.play(healers.heal)

    def _choices(self, fight: Fight) -> dict[str, Any]:
        me = self.lord.fighter(self.content)
        escape = fights.escape_chance(self.lord, fight, self.content)
        return {
            "attack_label": f"<A>ttack {0 if fight.stunned else odds.hit_chance(me, fight.foe)}%",
            "drink_label": f"<D>rink ({self.lord.potions})",
            "run_label": "<R>etreat" if escape == 100 else f"<R>un {escape}%",
            "drink_obstacle": healers.potion_obstacle(self.lord),
            "forecast": odds.forecast(me, fight.foe),
            "my_damage": odds.damage_range(me),
            "foe_damage": odds.damage_range(fight.foe),
            "foe_chance": odds.hit_chance(fight.foe, me),
        }

    def _afterwards(self, fight: Fight) -> dict[str, Any]:
        lord, settings = self.lord, self.settings
        points = healers.affordable_healing(lord, settings)
        price = points * healers.tithe(lord, settings)
        choices: dict[str, Any] = {}
        if points:
            choices["heal_label"] = f"<H>eal {points:,} " + (f"for {price:,} gold" if price else "free")
        if fight.kind is FightKind.MONSTER and not colosseum.obstacle(lord, settings):
            standard = monsters.standard(fight.level, self.content)
            win = odds.forecast(lord.fighter(self.content), standard).win
            # Habit must not carry anyone into a hopeless fight, so then F goes to the Colosseum instead.
            choices["again_label"] = f"{'<F>' if win >= FAIR_CHANCE else 'F'}ight another, {win}% to win"
        return choices


def _place(fight: Fight) -> str:
    places = {
        FightKind.MONSTER: "The Colosseum",
        FightKind.DUEL: "The Proving Grounds",
        FightKind.BRAWL: "A brawl",
        FightKind.RAID: "The vault room" if fight.room == VAULT_ROOM else f"A raid · room {fight.room}",
    }
    return places[fight.kind] if fight.outcome else f"{places[fight.kind]} · round {fight.round + 1}"
