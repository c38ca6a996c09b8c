import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand

from lurkers.battle_file import label, read_battles
from lurkers.game import GAME
from lurkers.rules.battle.fight import fight
from lurkers.rules.model.fight import Condition

_FIGURES = Condition.__struct_fields__


class Command(BaseCommand):
    help = "Fights the Lurkers battles in a JSON file, and reports how each ends."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help='{"battles": [{id, seed, left, right}]}')
        parser.add_argument("--json", action="store_true", help="print [{id, ticks, result, left, right}]")

    def handle(self, *args: Any, **options: Any) -> None:
        content = GAME.data.content
        endings = [
            {"id": each.id} | msgspec.to_builtins(fight(content, each.left, each.right, each.seed))
            for each in read_battles(options["file"])
        ]
        self.stdout.write(json.dumps(endings) if options["json"] else _table(endings))


def _table(endings: list[dict[str, Any]]) -> str:
    width = max([len("battle"), *(len(label(each["id"])) for each in endings)])

    def row(name: str, ticks: object, side: str, figures: Any, fate: str) -> str:
        cells = "".join(f"{figure:>10}" for figure in figures)
        return f"{name:<{width}}{ticks:>7}  {side:<5}{cells}  {fate}"

    lines = [row("battle", "ticks", "side", _FIGURES, "fate")]
    for each in endings:
        lines.append(
            row(label(each["id"]), each["ticks"], "left", each["left"].values(), _fate(each, "left"))
        )
        lines.append(row("", "", "right", each["right"].values(), _fate(each, "right")))
    return "\n".join(lines)


def _fate(ending: dict[str, Any], side: str) -> str:
    fates: dict[str, str] = dict(fate.split("_") for fate in ending["result"])
    return fates.get(side, "survived" if fates else "out of time")
