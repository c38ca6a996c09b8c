"""Holds what the players were told against what the database has."""

from collections import Counter
from typing import NamedTuple

from bench.drills._crash.journal import Accounts


class Verdict(NamedTuple):
    lost: list[str]  # acknowledged, and not there
    extra: list[str]  # there twice, or there although it was refused or taken back
    shuffled: list[str]  # accounts that have the right actions in another order


def compare(acknowledged: Accounts, stored: Accounts) -> Verdict:
    verdict = Verdict([], [], [])
    for account in sorted(acknowledged.keys() | stored.keys()):
        told, found = acknowledged.get(account, []), stored.get(account, [])
        lost, extra = Counter(told) - Counter(found), Counter(found) - Counter(told)
        verdict.lost.extend(f"{account}: {action}" for action in lost.elements())
        verdict.extra.extend(f"{account}: {action}" for action in extra.elements())
        if told != found and not (lost or extra):
            verdict.shuffled.append(account)
    return verdict
