"""Upstairs at the Traveller's Rest: the corridor, its doors, and what goes on behind them."""

from functools import cached_property
from typing import Any

from django.http import Http404
from django.urls import reverse

from kingdoms.actions.post import room_channel
from kingdoms.models import Character
from kingdoms.rules import gold, rooms, trade
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import Lord
from kingdoms.views.tavern import TavernScreen
from portal.api import blocked_by, numbered, user_of
from portal.kit import caret
from portal.kit.handles import spelling_of

SLIPS_SHOWN = 3


class Corridor(TavernScreen):
    template = "tavern/corridor"
    guide = "rooms"

    def context(self) -> dict[str, Any]:
        taken = Character.objects.rooms_taken(self.realm)
        return {
            "doors": numbered([(room, room in taken) for room in rooms.ROOMS]),
            "obstacle": gold.shortfall(self.lord, self.settings.room_price),
        }

    def do_pay(self) -> None:
        self.play(rooms.pay_for_room)


class RoomDoor(TavernScreen):
    template = "tavern/door"
    guide = "rooms"
    back = "kingdoms:corridor"

    @property
    def room(self) -> int:
        if self.kwargs["room"] not in rooms.ROOMS:
            raise Http404
        return int(self.kwargs["room"])

    def detour(self) -> str | None:
        return super().detour() or (None if self.lord.today.room_paid else "kingdoms:corridor")

    def context(self) -> dict[str, Any]:
        return {
            "room": self.room,
            "guarded": self.room in Character.objects.rooms_taken(self.realm),
            "tries": rooms.tries_left(self.lord, self.settings),
            "chance": rooms.bluff_chance(self.lord, self.settings, self.content),
        }

    def do_take(self) -> None:
        self.play_as(self.order(room=self.room), rooms.take_room, self.room, self.typed("word"))

    def do_knock(self) -> None:
        self.play_as(self.order(room=self.room), rooms.knock, self.room, self.typed("word"))


class InRoom(TavernScreen):
    """Every screen inside a room shows its talk and its offers, and can answer them."""

    template = "tavern/room"
    guide = "rooms"
    back = "kingdoms:private_room"
    reject_label = "<R>eject"

    def detour(self) -> str | None:
        if self.found and self.lord.awake_in:
            return None
        return super().detour() or "kingdoms:tavern"

    @cached_property
    def others(self) -> list[Lord]:
        here = Character.objects.active(self.realm).filter(room=self.lord.room).exclude(pk=self.character.pk)
        return [row.as_lord() for row in here.order_by("spelling")]

    def chosen(self) -> Lord | None:
        """The lord that the address names, or the only one that it could mean."""
        wanted = self.kwargs.get("who")
        matches = [other for other in self.others if wanted in (None, other.public_id)]
        return matches[0] if len(matches) == 1 else None

    def context(self) -> dict[str, Any]:
        lord, blocked = self.lord, set(blocked_by(user_of(self.request)))
        offers = [
            self._offer(other, lord)
            for other in self.others
            if other.offer and other.offer.to == lord.public_id and spelling_of(other.handle) not in blocked
        ]
        if lord.offer:
            partner = next((other for other in self.others if other.public_id == lord.offer.to), None)
            offers.append(self._offer(lord, partner))
        return {
            "channel": room_channel(lord.room),
            "others": numbered(self.others),
            "offers": offers,
            "last_draft": self._last_draft(),
            "slipped_under_door": self.missives.unread_by(self.character).filter(sender=None)[:SLIPS_SHOWN],
        }

    def do_leave(self) -> None:
        self.play(rooms.leave)

    def do_sleep(self) -> None:
        self.play(rooms.sleep)

    def do_withdraw(self) -> None:
        self.play(trade.withdraw)

    def do_accept(self) -> None:
        self.play_as(self.order(self.typed("from")), trade.accept, self.number("offer"))

    def do_reject(self) -> None:
        self.play_as(self.order(self.typed("from")), trade.reject, self.number("offer"))

    def _last_draft(self) -> str:
        """The way back to the deal just offered, which the address carries, to change it and try again."""
        draft = self.request.GET.get("deal", "")
        return draft if draft.startswith(reverse("kingdoms:trade")) else ""

    def _offer(self, proposer: Lord, partner: Lord | None) -> dict[str, Any]:
        """An offer as this player sees it, whichever side of it they are on."""
        assert proposer.offer
        is_mine, content = proposer is self.lord, self.content
        terms = proposer.offer.terms if is_mine else proposer.offer.terms.reversed()
        obstacle = (
            trade.standing_obstacle(proposer, partner, self.settings, content) if partner else trade.VOID
        )
        sides = ((terms.given, terms.gold_given), (terms.taken, terms.gold_taken))
        give, get = (trade.describe(items, coins, content) for items, coins in sides)
        give_value, get_value = (trade.value(items, coins, content) for items, coins in sides)
        return {
            "is_mine": is_mine,
            "other": partner if is_mine else proposer,
            "number": proposer.offer.number,
            "give": give,
            "get": get,
            "give_value": terms.given and give_value,  # gold alone needs no valuing
            "get_value": terms.taken and get_value,
            "warning": give_value > get_value and caret.plain(f"You give {give} and get {get}. Accept?"),
            "obstacle": obstacle,
        }


class Examine(InRoom):
    template = "tavern/examine"

    def context(self) -> dict[str, Any]:
        subject = self.lord if self.kwargs.get("who") == self.lord.public_id else self.chosen()
        worn = subject.worn(self.content) if subject else {}
        return super().context() | {"subject": subject, "gear": [(slot, worn.get(slot)) for slot in Slot]}
