"""Carries characters between their rows and the rules."""

from collections.abc import Iterable
from typing import Any

import msgspec

from kingdoms.actions import post
from kingdoms.actions.atlas import atlas_of
from kingdoms.actions.data import DATA
from kingdoms.models import Character, LedgerEntry
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms.mail import forward_for_agents
from kingdoms.rules.realms.statements import keep_master_informed
from kingdoms.rules.score import score
from kingdoms.rules.turn import Movement, Turn
from portal.api import Message, Realm, event, publish, recheck, send, update_each

_DERIVED = ("score", "house", "due_at")
_OF_NOTE_TO_A_MASTER = {"estate", "life", "level", "vault", "gear", "guards"}


class Table:
    """Locked rows, set out as lords. `save` writes what their turns changed, paid and made known."""

    def __init__(self, realm: Realm, rows: Iterable[Character], day: int | None = None) -> None:
        self.realm = realm
        self.day = day or realm.day
        self.settings = DATA.settings(realm)
        self.atlas = atlas_of(realm)
        self.rows = {row.public_id: row for row in rows}
        self.lords = {key: row.as_lord() for key, row in self.rows.items()}
        self._before = {
            key: self._columns(key) | {name: getattr(row, name) for name in _DERIVED}
            for key, row in self.rows.items()
        }
        self._was_awake_in = {key: lord.awake_in for key, lord in self.lords.items()}
        self._turns: dict[str, Turn] = {}

    def turn(self, public_id: str, rival: str = "") -> Turn:
        dice = self.realm.dice(f"kingdoms/{public_id}", self.rows[public_id].rolls)
        turn = Turn(self.lords[public_id], self.day, self.settings, DATA.content, dice, self.lords.get(rival))
        turn.atlas = self.atlas
        return self._turns.setdefault(public_id, turn)

    def save(self) -> None:
        turns = self._turns.values()
        LedgerEntry.objects.bulk_create(
            self._entry(movement) for turn in turns for movement in turn.movements
        )
        post.spread([each for turn in turns for each in turn.tidings], self.rows, self.day)
        letters = [letter for turn in turns for letter in turn.letters]
        events = [event(post.room_channel(room), text) for turn in turns for room, text in turn.overheard]
        if told := [*events, *post.deliver(letters, self.rows, self.realm.season, self.day, self.atlas)]:
            publish(*told)
        self._tune_ears(events)
        for key, changed in self._save_characters().items():
            if self.lords[key].master and changed & _OF_NOTE_TO_A_MASTER:
                keep_master_informed(self.turn(key))
        for turn in turns:
            forward_for_agents(turn)
            for realm_id, body, answers in turn.dispatches:
                send(realm_id, body, answers=answers, tag=turn.lord.public_id)

    def _tune_ears(self, events: list[Message]) -> None:
        """Whoever has come into a room, or woken there, hears it from that event on."""
        for key, lord in self.lords.items():
            if lord.awake_in != self._was_awake_in[key]:
                heard = (
                    each.number for each in events if each.channel_id == post.room_channel(lord.awake_in)
                )
                self.rows[key].hears_after = min(heard, default=1) - 1
                if user_id := self.rows[key].user_id:
                    recheck(user_id)

    def _save_characters(self) -> dict[str, set[str]]:
        """Gives the columns that have changed."""
        for key, turn in self._turns.items():
            self.rows[key].rolls = turn.dice.counter
        changes = {key: changed for key in self.rows if (changed := self._apply_changes(key))}
        update_each([self.rows[key] for key in changes], set().union(*changes.values()))
        return changes

    def _apply_changes(self, key: str) -> set[str]:
        """Copies a lord back onto its row, and names the columns that differ."""
        lord = self.lords[key]
        house = lord.master.key if lord.master and not lord.discharged else ""
        columns = self._columns(key) | {
            "score": score(lord, DATA.content),
            "house": house,
            "due_at": lord.due_at,
        }
        changed = {name for name, value in columns.items() if value != self._before[key][name]}
        for name in changed:
            setattr(self.rows[key], name, columns[name])
        return changed

    def _columns(self, key: str) -> dict[str, Any]:
        row = self.rows[key]
        return {**msgspec.to_builtins(self.lords[key]), "rolls": row.rolls, "hears_after": row.hears_after}

    def _row(self, lord: Lord | None) -> Character | None:
        return self.rows[lord.public_id] if lord else None

    def _entry(self, movement: Movement) -> LedgerEntry:
        payer, payer_pocket = movement.payer or (None, "")
        payee, payee_pocket = movement.payee or (None, "")
        return LedgerEntry(
            payer=self._row(payer),
            payer_pocket=payer_pocket,
            payee=self._row(payee),
            payee_pocket=payee_pocket,
            amount=movement.amount,
            reason=movement.reason,
            day=self.day,
        )
