"""The Couriers Guild: missives, and notes to those who are playing now."""

from functools import cached_property
from typing import Any

from django.http import Http404
from django.urls import reverse

from kingdoms.actions.couriers import mark_missive, send_missive, send_missive_abroad
from kingdoms.actions.oversight import source_of
from kingdoms.actions.talk import NOTES
from kingdoms.models import Character, Missive, MissiveQuerySet
from kingdoms.views.screen import Screen
from portal.api import block, block_stranger, numbered, present_in, report, user_of
from portal.kit import caret
from portal.kit.handles import LONGEST_WITH_COLOURS
from portal.kit.refusal import Refusal

MOST_LISTED = 50
MOST_COUNTED = 100


class Couriers(Screen):
    template = guide = "couriers"
    menu = "kingdoms:couriers"
    place = "the Couriers Guild"

    def context(self) -> dict[str, Any]:
        return {
            "new": self.missives.unread_by(self.character).count(),
            "marked": self.missives.filter(recipient=self.character, marked=True).count(),
        }

    def send(self, to: str) -> None:
        self.took(send_missive(self.order(to), self.typed("text")))

    def send_by_name(self, to: str, realm_id: str, via: str = "") -> None:
        """With no name it is to All. With `via` it is signed by the Agent on that realm."""
        if via or realm_id != self.realm.public_id:
            self.took(send_missive_abroad(self.order(), via, realm_id, to, self.typed("text")))
        else:
            self.send(to and self.named(to).public_id)


class Write(Couriers):
    template = "write"
    back = "kingdoms:couriers"

    def context(self) -> dict[str, Any]:
        chosen = self.request.POST or self.request.GET  # the signature stays, or the next would betray it
        return {"to": self.typed("to") if self.refusal else self.request.GET.get("to", ""), "chosen": chosen}

    def do_send(self) -> None:
        if not (to := self.typed("to").strip()):
            raise Refusal("Say whom it is for.")
        realm_id = self.typed("realm") or self.realm.public_id
        self.send_by_name("" if to.lower() == "all" else to, realm_id, self.typed("via"))


class Read(Couriers):
    """One missive at a time: the first of its pile after the one that the address names."""

    template = "read"
    back = "kingdoms:couriers"

    @property
    def pile(self) -> MissiveQuerySet:
        piles = {
            "new": self.missives.exclude(sender=self.character),
            "all": self.missives,
            "marked": self.missives.filter(recipient=self.character, marked=True),
        }
        if self.kwargs["pile"] not in piles:
            raise Http404
        return piles[self.kwargs["pile"]].filter(id__gt=self.kwargs["after"])

    @cached_property
    def missive(self) -> Missive:
        """The one that the form was about."""
        if not (missive := self.missives.filter(pk=self.number("missive")).first()):
            raise Refusal("There is no such missive.")
        return missive

    def context(self) -> dict[str, Any]:
        # One that was just acted on stays in view, even if that took it out of the pile.
        acted_on = self.missives.filter(pk=self.missive.pk).first() if self.said else None
        missive = acted_on or next(iter(self.pile.oldest(1, self.character)), None)
        return {
            "missive": missive,
            "following": self.pile.filter(id__gt=missive.pk).count_up_to(MOST_COUNTED) if missive else 0,
            "most_counted": MOST_COUNTED,
        }

    def do_next(self) -> None:
        read = self._put_down()
        self.go_to = reverse("kingdoms:read", args=[self.kwargs["pile"], read])

    def do_stop(self) -> None:
        self._put_down()
        self.go_to = reverse("kingdoms:couriers")

    def do_reply(self) -> None:
        missive = self.missive
        if not (missive.sender or missive.origin):
            raise Refusal("There is nobody to reply to.")
        self._put_down()
        if missive.sender:
            self.send(missive.sender.public_id)
        else:
            self.send_by_name(missive.name, missive.origin)

    def do_reply_by_agent(self) -> None:
        if not (self.missive.via and self.missive.origin):
            raise Refusal("No Agent forwarded that missive.")
        self._put_down()
        self.send_by_name(self.missive.name, self.missive.origin, self.missive.via)

    def do_mark(self) -> None:
        mark_missive(self.character, self.missive.pk, marked=True)
        self._put_down()
        self.said = ["Marked. It stays so until you unmark it."]

    def do_unmark(self) -> None:
        mark_missive(self.character, self.missive.pk, marked=False)
        self.said = ["Unmarked."]

    def do_block(self) -> None:
        name = self.missive.name
        if self._is_from_abroad():
            block_stranger(user_of(self.request), self.missive.spelling, self._full_name())
        else:
            block(user_of(self.request), name)
        self.said = [f"You will see nothing more from {caret.quoted(name)}. Your account page can undo that."]

    def do_report(self) -> None:
        stranger = self._is_from_abroad()
        name = self._full_name() if stranger else self.missive.name
        text, source = self.missive.text, source_of(self.missive)
        report(user_of(self.request), name, text, "a missive", stranger=stranger, source=source)
        self.said = ["The sysop has your report."]

    def _is_from_abroad(self) -> bool:
        return self.missive.origin not in ("", self.realm.public_id)

    def _full_name(self) -> str:
        return caret.uncoloured(f"{self.missive.name} @ {self.missive.origin_name}")[:LONGEST_WITH_COLOURS]

    def _put_down(self) -> int:
        read = self.missive.pk
        if self.kwargs["pile"] != "marked":  # skipping through those says nothing of the ones between
            self.read_missives(read)
        return read


class DeliverNote(Couriers):
    template = "note"
    back = "kingdoms:couriers"

    def context(self) -> dict[str, Any]:
        playing = Character.objects.active(self.realm).filter(user__in=present_in("kingdoms"))
        others = [
            each.handle for each in playing.exclude(pk=self.character.pk).order_by("spelling")[:MOST_LISTED]
        ]
        to = self.request.GET.get("to", "")
        if not to and len(others) == 1 and "who" not in self.request.GET:
            to = others[0]
        return {"to": to, "others": numbered(others), "note_channel": NOTES}
