"""Carries characters between their rows and the rules."""

from collections.abc import Iterable
from typing import Any

import msgspec

from kingdoms.actions.data import DATA
from kingdoms.models import Character, LedgerEntry, NewsItem
from kingdoms.rules.lord import Lord
from kingdoms.rules.score import score
from kingdoms.rules.turn import Movement, Turn
from portal.api import Realm


class Table:
    """Locked rows, set out as lords. `save` writes what their turns changed, paid and made known."""

    def __init__(self, realm: Realm, rows: Iterable[Character], day: int | None = None) -> None:
        self.realm = realm
        self.day = day or realm.day
        self.settings = DATA.settings(realm)
        self.rows = {row.public_id: row for row in rows}
        self.lords = {key: row.as_lord() for key, row in self.rows.items()}
        self._before = {key: self._columns(key) | {"score": row.score} for key, row in self.rows.items()}
        self._turns: dict[str, Turn] = {}

    def turn(self, public_id: str, rival: str = "") -> Turn:
        dice = self.realm.dice(f"kingdoms/{public_id}", self.rows[public_id].rolls)
        turn = Turn(self.lords[public_id], self.day, self.settings, DATA.content, dice, self.lords.get(rival))
        return self._turns.setdefault(public_id, turn)

    def save(self) -> None:
        self._save_characters()
        turns = self._turns.values()
        LedgerEntry.objects.bulk_create(
            self._entry(movement) for turn in turns for movement in turn.movements
        )
        NewsItem.objects.bulk_create(
            NewsItem(reader=self._row(reader), day=self.day, text=text)
            for turn in turns
            for text, reader in turn.tidings
        )

    def _save_characters(self) -> None:
        for key, turn in self._turns.items():
            self.rows[key].rolls = turn.dice.counter
        changes = {key: changed for key in self.rows if (changed := self._apply_changes(key))}
        if len(changes) == 1:
            [(key, changed)] = changes.items()
            self.rows[key].save(update_fields=changed)
        elif changes:
            Character.objects.bulk_update([self.rows[key] for key in changes], set().union(*changes.values()))

    def _apply_changes(self, key: str) -> set[str]:
        """Copies a lord back onto its row, and names the columns that differ."""
        columns = self._columns(key) | {"score": score(self.lords[key], DATA.content)}
        changed = {name for name, value in columns.items() if value != self._before[key][name]}
        for name in changed:
            setattr(self.rows[key], name, columns[name])
        return changed

    def _columns(self, key: str) -> dict[str, Any]:
        return {**msgspec.to_builtins(self.lords[key]), "rolls": self.rows[key].rolls}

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
