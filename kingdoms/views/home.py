"""The front door: character creation, the return from retirement, the great hall, and the ways out."""

from typing import Any

from kingdoms.actions.characters import create_character
from kingdoms.models import SeasonEnd
from kingdoms.rules import lifetime, preferences, rooms, vault
from kingdoms.rules.content import Sex
from kingdoms.rules.lord import Standing
from kingdoms.views.hints import hint
from kingdoms.views.screen import Screen
from portal.api import request_id_of, user_of
from portal.kit.amounts import All
from portal.kit.refusal import Refusal

REPORTS_SHOWN = 12
MISSIVES_SHOWN = 3


class Home(Screen):
    template = "home"
    guide = "first-days"
    back = "lobby"

    def detour(self) -> str | None:
        return (
            super().detour()
            if self.found and self.lord.standing is Standing.ACTIVE and not self.lord.asleep
            else None
        )

    def context(self) -> dict[str, Any]:
        if not self.found:
            self.template = "create"
            handle = self.request.POST.get("handle", user_of(self.request).handle)
            return {"handle": handle, "season_end": SeasonEnd.of(self.realm)}
        if self.lord.standing is Standing.RETIRED:
            self.template = "retired"
            return {}
        if self.lord.asleep:
            self.template = "asleep"
            return {}
        missives = self.missives.unread_by(self.character).oldest(MISSIVES_SHOWN + 1, self.character)
        unread = self.character.reports.filter(id__gt=self.lord.reports_read)
        return {
            "missives": missives[:MISSIVES_SHOWN],
            "more_missives": missives[MISSIVES_SHOWN:],
            "reports": list(unread.order_by("id")[:REPORTS_SHOWN]),
            "season_end": SeasonEnd.of(self.realm),
            "hint": hint(self.lord, self.settings, self.content),
        }

    def do_create(self) -> None:
        sex, request = self.choice(Sex, "sex"), self.request
        create_character(self.realm, user_of(request), self.typed("handle"), sex, request_id_of(request))

    def do_return(self) -> None:
        self.play(lifetime.come_back)

    def do_wake(self) -> None:
        self.play(rooms.wake)

    def do_read(self) -> None:
        if not self.character.reports.filter(pk=(newest := self.number("newest"))).exists():
            raise Refusal("There is no such report.")
        self.play(preferences.mark_reports_read, newest)

    def do_read_missives(self) -> None:
        self.read_missives(self.number("newest"))


class Graveyard(Screen):
    template = guide = "graveyard"
    menu = "kingdoms:graveyard"

    def context(self) -> dict[str, Any]:
        return {"obstacle": lifetime.rebirth_obstacle(self.lord, self.settings, self.realm.day)}

    def do_bury(self) -> None:
        if not self.character.is_called(self.typed("handle")):
            raise Refusal("To be sure that you mean it, type your own handle.")
        self.play(lifetime.start_anew)
        self.go_to = "kingdoms:home"


class Quit(Screen):
    template = "quit"
    guide = "first-days"
    menu = "kingdoms:quit"

    def do_deposit(self) -> None:
        self.play(vault.deposit, All.ALL)
