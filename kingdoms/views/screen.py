"""What every Kingdoms screen has in common."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, ParamSpec, TypeVar

from django.contrib.auth.mixins import LoginRequiredMixin
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import urlencode
from django.views import View

from kingdoms.actions.atlas import atlas_of
from kingdoms.actions.data import DATA
from kingdoms.actions.moves import Actor, Order, Played, perform
from kingdoms.models import Character, Missive, MissiveQuerySet
from kingdoms.rules import couriers
from kingdoms.rules.atlas import Abroad, Atlas
from kingdoms.rules.content import Content
from kingdoms.rules.lord import Lord, Standing
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Rule
from kingdoms.views.frame import MAIN_MENU, Frame, MenuEntry
from portal.api import Realm, is_swap, page_of_history, realm_of, request_id_of, user_of, withdraw_notices
from portal.kit.amounts import Amount, parse_amount
from portal.kit.refusal import Refusal

P = ParamSpec("P")
E = TypeVar("E", bound=StrEnum)

NO_SUCH_CHOICE = "That is not one of the choices here."


class Screen(LoginRequiredMixin, View):
    """A form posts to its own screen, naming a method in its `do` field, and gets the screen back."""

    template: str
    guide: ClassVar[str]  # the page that ? opens
    menu: ClassVar[str] = ""  # the main menu's entry to light up
    menu_title: ClassVar[str] = "Main menu"
    menu_entries: ClassVar[Sequence[MenuEntry]] = MAIN_MENU
    back: ClassVar[str] = "kingdoms:home"
    place: ClassVar[str] = "Kingdoms"  # where Who is on puts the player

    said: Sequence[str] = ()
    refusal = ""
    refused = ""  # which form it was
    back_address = ""  # in place of `back`, where that needs arguments
    go_to = ""  # where a form leads, if not back to its own screen

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if elsewhere := self.go_to or self.detour():
            return redirect(elsewhere)
        context = self._common() | self.context()  # which may choose the template
        response = render(request, f"kingdoms/{self.template}.html", context)
        add_never_cache_headers(response)
        return response

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            getattr(self, f"do_{request.POST.get('do')}", self._do_nothing)()
        except Refusal as refusal:
            self.refusal, self.refused = refusal.sentence, self.typed("do")
        response = self.get(request)
        if is_swap(request) and response.status_code == 200:
            response["HX-Push-Url"] = "false"
        return response

    def context(self) -> dict[str, Any]:
        return {}

    def detour(self) -> str | None:
        """Where the player must be instead, if anywhere."""
        if not self.found or self.lord.standing is Standing.RETIRED or self.lord.asleep:
            return "kingdoms:home"
        if self.lord.room:
            return "kingdoms:private_room"
        return "kingdoms:fight" if self.lord.fighting else None

    # What the screen knows

    @property
    def realm(self) -> Realm:
        return realm_of(self.request)

    @property
    def content(self) -> Content:
        return DATA.content

    @cached_property
    def settings(self) -> Settings:
        return DATA.settings(self.realm)

    @cached_property
    def atlas(self) -> Atlas:
        return atlas_of(self.realm)

    @property
    def open_realms(self) -> list[Abroad]:
        return [each for each in self.atlas.realms.values() if each.is_open]

    @cached_property
    def found(self) -> Character | None:
        return Character.objects.of(self.realm).filter(user=user_of(self.request)).first()

    @property
    def character(self) -> Character:
        if not self.found:
            raise Refusal("You have no character in this realm yet.")
        return self.found

    @cached_property
    def lord(self) -> Lord:
        return self.character.as_lord()

    @property
    def missives(self) -> MissiveQuerySet:
        return Missive.objects.readable_by(self.character, user_of(self.request))

    def named(self, typed: str) -> Character:
        if not typed.strip():
            raise Refusal("Say whom it is for.")
        if not (character := Character.objects.active(self.realm).named(typed).first()):
            raise Refusal("Nobody of that name lives in this realm. The Scores list everyone who does.")
        return character

    def paged(self, rows: QuerySet[Any] | Sequence[Any], first: int = 1) -> Page[Any]:
        return Paginator(rows, self.lord.preferences.page_length).get_page(
            self.request.GET.get("page", first)
        )

    def paged_history(self, rows: QuerySet[Any]) -> Page[Any]:
        return page_of_history(rows, self.lord.preferences.page_length, self.request.GET.get("page"))

    def tabs(self, labels: dict[str, str], argument: str) -> tuple[str, list[tuple[str, str, bool]]]:
        """The tab that the address names, or else the first, and each as (label, name, is it open)."""
        chosen = self.kwargs.get(argument, next(iter(labels)))
        if chosen not in labels:
            raise Http404
        return chosen, [(label, name, name == chosen) for name, label in labels.items()]

    # What it can do

    def order(self, rival: str = "", room: int = 0) -> Order:
        actor = Actor("user_id", user_of(self.request).pk)
        return Order(self.realm, actor, request_id_of(self.request), rival, room)

    def play(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.play_as(self.order(), rule, *args, **kwargs)

    def play_as(self, order: Order, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.took(perform(order, rule, *args, **kwargs))

    def read_missives(self, upto: int) -> None:
        if not self.missives.filter(pk=upto).exists():
            raise Refusal("There is no such missive.")
        self.play(couriers.mark_read, upto)
        if not self.missives.unread_by(self.character).exists():
            withdraw_notices(user_of(self.request), reverse("kingdoms:couriers"))

    def took(self, played: Played) -> None:
        self.said, self.found = played.said, played.character
        vars(self).pop("lord", None)

    # What was typed

    def typed(self, field: str) -> str:
        return self.request.POST.get(field, "").replace("\0", "")

    def amount(self) -> Amount:
        return parse_amount(self.typed("amount"))

    def number(self, field: str = "amount") -> int:
        digits = self.typed(field).strip().removesuffix("%").strip()
        if not digits.isdecimal() or len(digits) > 15:
            raise Refusal("Type a whole number, in digits.")
        return int(digits)

    def choice(self, kind: type[E], field: str) -> E:
        try:
            return kind(self.typed(field))
        except ValueError:
            raise Refusal(NO_SUCH_CHOICE) from None

    def _do_nothing(self) -> None:
        raise Refusal(NO_SUCH_CHOICE)

    def _common(self) -> dict[str, Any]:
        here = self.request.get_full_path()
        help_query = f"?{urlencode({'back': here})}"
        common = {"screen": self, "here": here, "help_query": help_query, "settings": self.settings}
        if not self.found:
            return common
        return common | {
            "lord": self.lord,
            "frame": Frame(self.lord, self.realm, self.settings, self.content),
        }
