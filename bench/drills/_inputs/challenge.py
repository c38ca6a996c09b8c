"""Results of the daily challenge from another realm, with one part of their logs changed, and its seeds."""

import json
import zlib
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from bench.drills._inputs import aftermath, echo
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.odd import Mutant
from bench.drills._inputs.positions import as_json
from bench.drills._inputs.specimens import Specimens
from bench.drills._inputs.trials import Broken, Group, undone
from portal.accounts.models import User
from portal.challenge import logs, rivals, sending, tasks
from portal.challenge.contests import contested, today
from portal.challenge.models import Result, Verdict
from portal.challenge.packets import DaySeed, Report, Seeds
from portal.federation import coordination
from portal.federation.packets import type_of

LOGS_A_GAME = 40
REPORTS_A_GAME = 15
SEEDS = 20
LONGEST_CUT = 50  # entries, after which most logs resign, so that they are quick to replay
MOST_SLICES = 100


def drill(group: Group) -> None:
    for game in contested():
        with undone():
            rivals.play_out(game, user := User.objects.get(username="Nat"))
            report = sending.report_of(Result.objects.get(user=user, door=game.slug))
            _try_reports(group, report, as_json(logs.unpack(report.log)))
    _try_seeds(group)


def _try_reports(group: Group, report: Report, entries: list[Any]) -> None:
    specimens = Specimens(group)
    specimens.learn(entries)
    for _ in group.times(LOGS_A_GAME):
        log = _changed_log(group, entries, specimens.known)
        _send(group, report, Mutant(as_json(replace(report, log=log.value)), f"whose log is {log.change}"))
    brief = replace(report, log=zlib.compress(b'[["resignation"]]'))
    for _ in group.times(REPORTS_A_GAME):
        _send(
            group,
            report,
            group.mutant(as_json(brief), [str(today() + timedelta(each)) for each in (-9, -1, 1)]),
        )


def _changed_log(group: Group, entries: list[Any], known: list[Any]) -> Mutant:
    """Mostly it is the last entry that is changed, so that all before it is played."""
    last = group.random.randrange(min(len(entries), group.pick(*[LONGEST_CUT] * 19, len(entries))))
    tag, *fields = entries[last]
    inner, other = group.mutant(fields, known), group.pick(["suspension"], *group.some(entries, 3))
    changed = [tag, *inner.value] if isinstance(inner.value, list) else inner.value
    entry = group.pick(changed, changed, changed, other)
    text = json.dumps([*entries[:last], entry, ["resignation"]]).encode()
    if group.random.random() < 0.1:
        return group.damaged(zlib.compress(text))
    return Mutant(zlib.compress(text), f"{last} true entries, {json.dumps(entry)[:300]} and a resignation")


def _send(group: Group, report: Report, body: Mutant) -> None:
    """Accepted means ranked. Nat, whose own try is over, then watches it."""
    neighbour, nat = next(iter(echo.NEIGHBOURS.values())), Caller.of("Nat")
    with undone(), group.trial(f"{neighbour.name} sends a result in {report.door}, {body.change}") as trial:
        neighbour.sends(neighbour.packet(type_of(report).name, body.json))
        for result in Result.objects.filter(peer__realm_id=neighbour.id, verdict=Verdict.WAITING):
            _await_verdict(result)
            trial.is_accepted = result.verdict == Verdict.RANKED
            if trial.is_accepted and group.pick(True, False):
                nat.get(nat.post(result.board_address, {"watch": str(result.pk)}).address + "0/")
            group.pick(nat, Caller.of("Morgan")).get(result.board_address)
            aftermath.audit()


def _await_verdict(result: Result) -> None:
    for _ in range(MOST_SLICES):
        tasks.sweep()
        result.refresh_from_db()
        if result.verdict != Verdict.WAITING or not result.progress:
            return
    raise Broken("Its replay never ends.")


def _try_seeds(group: Group) -> None:
    """From the coordinator, since no other realm's are heeded."""
    neighbour = next(iter(echo.NEIGHBOURS.values()))
    valid = Seeds([DaySeed(today() + timedelta(ahead), bytes(32)) for ahead in range(2)])
    with undone():
        coordination.hand_over(neighbour.id)
        for _ in group.times(SEEDS):
            body = group.mutant(as_json(valid), ["0001-01-01", "9999-12-31", str(today())])
            with undone(), group.trial(f"{neighbour.name} sends seeds {body.change}") as trial:
                trial.is_accepted = (
                    neighbour.sends(neighbour.packet(type_of(valid).name, body.json)) == "applied"
                )
                tasks.sweep()
                Caller.of("Nat").post("/challenge/", {"game": contested()[0].slug, "day": str(today())})
                aftermath.audit()
