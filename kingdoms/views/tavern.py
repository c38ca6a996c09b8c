"""Downstairs at the Traveller's Rest: the common room, the bar, the townsfolk and the visitors' book."""

from typing import Any

from django.db.models import Q
from django.http import Http404

from kingdoms.actions.oversight import source_of
from kingdoms.actions.talk import COMMON_ROOM, sign_book
from kingdoms.models import BookEntry, Character
from kingdoms.rules import bar, gold, townsfolk
from kingdoms.views.screen import Screen
from portal.api import Sifted, blocked_by, numbered, present_in, report, request_id_of, user_of
from portal.kit.refusal import Refusal

COMPANY_SHOWN = 20


class TavernScreen(Screen):
    guide = "tavern"
    menu = back = "kingdoms:tavern"
    place = "the Tavern"


class CommonRoom(TavernScreen):
    template = "tavern/common_room"
    back = "kingdoms:home"

    def context(self) -> dict[str, Any]:
        drinking = ~Q(computer="") & Q(today__drinks__gt=0)
        here = Character.objects.active(self.realm).filter(Sifted(room=0)).exclude(pk=self.character.pk)
        company = here.filter(Q(user__in=present_in("kingdoms", self.place)) | drinking)
        people = [
            (key, self.content.townsfolk[key]) for key in townsfolk.who_is_in(self.realm.day, self.content)
        ]
        return {
            "channel": COMMON_ROOM,
            "townsfolk": people,
            "company": company.order_by("computer", "spelling")[:COMPANY_SHOWN],
        }


class Bar(TavernScreen):
    template = "tavern/bar"

    def context(self) -> dict[str, Any]:
        lord = self.lord
        drinks = [
            {
                "key": key,
                "drink": drink,
                "peril": bar.collapse_chance(lord, drink),
                "obstacle": bar.obstacle(lord, drink, self.settings),
            }
            for key, drink in self.content.drinks.items()
        ]
        left, hangover = bar.drinks_left(lord, self.settings), bar.hangover_after(lord.today)
        return {"drinks": numbered(drinks), "left": left, "coming_hangover": hangover}

    def do_order(self) -> None:
        self.play(bar.order, self.typed("drink"))


class Townsfolk(TavernScreen):
    template = "tavern/townsfolk"

    def context(self) -> dict[str, Any]:
        people = [
            {"key": key, "person": self.content.townsfolk[key], "met": key in self.lord.today.met}
            for key in townsfolk.who_is_in(self.realm.day, self.content)
        ]
        return {"people": numbered(people)}


class Townsperson(TavernScreen):
    template = "tavern/townsperson"
    back = "kingdoms:townsfolk"

    def context(self) -> dict[str, Any]:
        key = self.kwargs["person"]
        if not (person := self.content.townsfolk.get(key)):
            raise Http404
        prices = [townsfolk.price(self.lord, approach) for approach in person.approaches]
        approaches = [
            {"label": approach.label, "price": price, "obstacle": gold.shortfall(self.lord, price)}
            for approach, price in zip(person.approaches, prices, strict=True)
        ]
        obstacle = townsfolk.obstacle(self.lord, key, self.realm.day, self.content)
        return {"person": person, "approaches": numbered(approaches), "obstacle": obstacle}

    def do_approach(self) -> None:
        self.play(townsfolk.approach, self.kwargs["person"], self.number("approach"))


class Book(TavernScreen):
    template = "tavern/book"

    def context(self) -> dict[str, Any]:
        entries = BookEntry.objects.of(self.realm).exclude(
            writer__spelling__in=blocked_by(user_of(self.request))
        )
        return {"page": self.paged_history(entries.select_related("writer"))}

    def do_sign(self) -> None:
        sign_book(self.realm, self.character, self.typed("text"), request_id_of(self.request))
        self.said = ["You blot the page and put the pen back."]

    def do_report(self) -> None:
        if not (entry := BookEntry.objects.filter(pk=self.number("entry")).first()):
            raise Refusal("There is no such entry.")
        report(
            user_of(self.request),
            entry.writer.handle,
            entry.text,
            "the visitors' book",
            source=source_of(entry),
        )
        self.said = ["The sysop has your report."]
