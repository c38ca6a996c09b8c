"""Runs the groups of the drill, on one scratch realm."""

import sys
import time
from collections.abc import Callable

from django.core.management import call_command
from django.db import connection

from bench.drills._inputs import (
    aftermath,
    backups,
    callers,
    challenge,
    engines,
    frames,
    imports,
    isolation,
    scenes,
    trials,
    wire,
    world,
)
from bench.drills._inputs.addresses import Addresses
from bench.drills._inputs.callers import Page
from bench.drills._inputs.findings import Findings, Plan
from bench.drills._inputs.forms import Forms
from bench.drills._inputs.packets import Packets
from bench.drills._inputs.tour import Offer, Scene, Taken, Tour
from bench.drills._inputs.trials import Group, after, undone

# In this order, since the last three leave their marks.
ALONE = {
    "engines": engines.drill,
    "imports": imports.drill,
    "challenge": challenge.drill,
    "wire": wire.drill,
    "frames": frames.drill,
    "backups": backups.drill,
}


def run(plan: Plan) -> Findings:
    call_command("migrate", verbosity=0)
    trials.begin()
    callers.listen_to_views()
    world.found_realm()
    guided = Guided(plan)
    guided.visit(scenes.unclaimed)
    isolation.reseed(f"{plan.seed}/world")
    world.populate()
    guided.visit_the_rest()
    for name, drill in ALONE.items():
        if name in plan.groups:
            _progress(name)
            isolation.reseed(f"{plan.seed}/{name}")
            drill(Group(name, plan))
    return trials.FOUND


class Guided:
    """The groups that go along on the tour."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.tour = plan, Tour(Group("forms", plan))
        self.addresses = Addresses(plan) if "addresses" in plan.groups else None
        self.forms = Forms(plan) if "forms" in plan.groups else None
        self.packets = Packets(plan) if "packets" in plan.groups else None
        self.is_wanted = bool(self.addresses or self.forms or self.packets)

    def visit_the_rest(self) -> None:
        standing = {make.__name__: make() for make in scenes.STANDING}
        for scene in standing.values():
            for page in self.tour.pages_of(scene):
                aftermath.note_reader(page)
        for name, scene in standing.items() if self.is_wanted else ():
            self._go_through(name, scene)
        for make in scenes.OTHERS:
            self.visit(make)
        if self.addresses:
            self.addresses.finish([each.caller for each in standing.values()])
        if self.forms:
            self.forms.finish(self.tour)
        if self.packets:
            self.packets.finish()

    def visit(self, make: Callable[[], Scene]) -> None:
        if self.is_wanted:
            with undone():
                self._go_through(make.__name__, make())

    def _go_through(self, name: str, scene: Scene) -> None:
        _progress(f"the tour, {name.replace('_', ' ')}")
        with after(f"In the scene {name}"):
            for number, stop in enumerate(self.tour.through(scene)):
                match stop:
                    case Page() if self.addresses:
                        self.addresses.try_on(stop)
                    case Offer() if self.forms:
                        self.forms.try_on(stop)
                    case Taken() if self.packets:
                        self.packets.try_on_those_sent()
                isolation.reseed(f"{self.plan.seed}/{name}/{number}")  # whichever groups have come along


def _progress(doing: str) -> None:
    print(f"{connection.display_name}, {time.process_time():.0f} s: {doing}", file=sys.stderr, flush=True)
