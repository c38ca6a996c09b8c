import json
import statistics
import time
from argparse import ArgumentParser
from hashlib import sha256
from typing import Any

from django.core.management import BaseCommand

from portal.doors.registry import door_named
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial, TrialResult


class Command(BaseCommand):
    help = "Has bots play a game without a server, and reports how they fared."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--games", type=int, default=5, metavar="N")
        parser.add_argument("--seed", default="1", metavar="S")
        parser.add_argument("--bot", metavar="NAME")
        parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        door = door_named(options["game"])
        if not door.simulate:
            raise Refusal(f"{door.title} has no bots.")
        if options["games"] < 1:
            raise Refusal("--games must be 1 or more.")
        chosen = dict(map(_pair, options["option"]))
        began = time.perf_counter()
        results = []
        for number in range(1, options["games"] + 1):
            if self.stderr.isatty():
                self.stderr.write(f"Game {number} of {options['games']}", style_func=str, ending="\r")
            results.append(door.simulate(Trial(f"{options['seed']}/{number}", options["bot"], chosen)))
        report = _report(results, time.perf_counter() - began)
        self.stdout.write(json.dumps(report) if options["json"] else _in_words(report))


def _pair(option: str) -> tuple[str, str]:
    key, equals, value = option.partition("=")
    if not equals:
        raise Refusal(f"--option takes KEY=VALUE, not {option}.")
    return key, value


def _report(results: list[TrialResult], seconds: float) -> dict[str, Any]:
    return {
        "games": len(results),
        "wins": sum(result.won for result in results),
        "unfinished": sum(not result.finished for result in results),
        "seconds": round(seconds, 2),
        "digest": sha256(b"".join(result.final_state for result in results)).hexdigest(),
        "figures": {name: _spread([each.figures[name] for each in results]) for name in results[0].figures},
    }


def _spread(values: list[int | None]) -> dict[str, int | None]:
    seen = [value for value in values if value is not None]
    return {
        "min": min(seen, default=None),
        "median": statistics.median_low(seen) if seen else None,
        "max": max(seen, default=None),
        "never": len(values) - len(seen),
    }


def _in_words(report: dict[str, Any]) -> str:
    lines = [f"{name:<28}{value}" for name, value in report.items() if name != "figures"]
    lines.append(f"\n{'':<28}{'min':>12}{'median':>12}{'max':>12}{'never':>12}")
    for name, spread in report["figures"].items():
        cells = ("-" if value is None else f"{value:,}" for value in spread.values())
        lines.append(f"{name:<28}{''.join(f'{cell:>12}' for cell in cells)}")
    return "\n".join(lines)
