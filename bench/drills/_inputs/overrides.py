"""An override for each content file, with one field of one entry changed. One that is taken is played on."""

import json
import tomllib
from functools import partial
from typing import Any

from django.urls import reverse

from bench.drills._inputs import aftermath
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.odd import brief
from bench.drills._inputs.positions import play_on
from bench.drills._inputs.specimens import Specimens
from bench.drills._inputs.trials import Group
from bench.drills._inputs.uploads import upload
from portal.doors.door import Door
from portal.doors.overrides import files_of
from portal.doors.registry import all_doors
from portal.kit.dice import Dice
from portal.kit.simulation import Trial
from portal.matches.game import find_game

TRIES_A_FILE = 4
STEPS = 70
PAGES = 3
SHORT_RUNS = {"kingdoms": {"days": "4", "computer_lords": "2"}}


def drill(group: Group) -> None:
    sysop = Caller.of("Morgan")
    for door in all_doors():
        for file in files_of(door.data):
            stock, specimens = tomllib.loads(file.stock.decode()), Specimens(group)
            specimens.learn(stock)
            address = reverse("sysop:door_file", args=[door.slug, file.kind])
            for _ in group.times(TRIES_A_FILE):
                name, entry = group.pick(*stock.items() or [("new", {})])
                mutant = group.mutant(entry, specimens.known)
                name = group.pick(name, name, name, f"{name}-2")
                raw = f"{name} = {_toml(mutant.value)}\n".encode(errors="surrogatepass")
                story = f"[{name}] {mutant.change}"
                if group.random.random() < 0.1:
                    story = brief(raw := group.damaged(raw).value)
                typed = {"text": raw.decode(errors="replace")}
                fields: Any = group.pick({"do": "upload", "file": raw}, typed)
                upload(group, "overrides", story, sysop, address, fields, partial(_play, door, group))


def _play(door: Door, group: Group) -> None:
    aftermath.show_under(door.address, group, PAGES)
    if game := find_game(door.slug):
        engine = game.fresh_engine()
        options = engine.read_options(game.rulebook.small_options)
        play_on(game, engine, options, engine.setup(options, Dice.seeded("drill", "match")), STEPS)
    elif door.simulate:
        door.simulate(Trial("drill", None, SHORT_RUNS.get(door.slug, {})))


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(name)} = {_toml(each)}" for name, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
