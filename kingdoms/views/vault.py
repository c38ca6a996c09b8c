"""Deposits, withdrawals and gifts."""

from typing import Any

from kingdoms.rules import gold, vault
from kingdoms.views.screen import Screen


class Vault(Screen):
    template = guide = "vault"
    menu = "kingdoms:vault"

    def context(self) -> dict[str, Any]:
        lord, settings = self.lord, self.settings
        return {
            "overdraft": vault.overdraft(lord, settings),
            "withdrawable": vault.withdrawable(lord, settings),
            "interest": vault.interest(lord, settings),
            "spare": gold.spare(lord, settings),
            "banking_obstacle": None if lord.gold else "You have no gold in hand.",
            "emptying_obstacle": None if lord.vault > 0 else "Your vault holds no gold.",
            "giving_obstacle": vault.giving_obstacle(lord, settings),
        }

    def do_deposit(self) -> None:
        self.play(vault.deposit, self.amount())

    def do_withdraw(self) -> None:
        self.play(vault.withdraw, self.amount())

    def do_transfer(self) -> None:
        self.play_as(self.order(self.named(self.typed("to")).public_id), vault.transfer, self.amount())
