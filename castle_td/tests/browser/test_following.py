"""The screen's model, run in Chromium, keeps step with the rules by events alone."""

from itertools import islice

import msgspec

from castle_td.rulebook import RULEBOOK
from castle_td.rules.content import CastleContent
from portal.api import FILES
from portal.kit.content import load_content
from portal.kit.playout import Playout
from portal.kit.simulation import Trial

STEPS = 1200
BETWEEN_VIEWS = 15
_FOLLOW = """async (told) => {
    const { Battle } = await import("/static/castle_td/battle/battle.js");
    const { spellOut } = await import("/static/castle_td/battle/events.js");
    const { scenery, view, spans } = JSON.parse(told);
    const battle = new Battle(scenery);
    battle.load({ view, seat: null, seats: [] });
    return JSON.stringify(spans.map(({ events, tick }) => {
        for (const event of events) battle.apply(spellOut(event));
        battle.windTo(tick);
        const asViewed = ({ since, at, ...rest }) => ({ ...rest, at: at + rest.pace * (tick - since) });
        const enemies = [...battle.enemies.values()].map(asViewed);
        const defenders = [...battle.defenders.values()];
        return structuredClone({ ...battle.view, tick, enemies, defenders, flights: battle.flights });
    }));
}"""


def as_json(anything):
    return msgspec.json.decode(msgspec.json.encode(anything))


def in_order(view):
    return view | {"flights": sorted(view["flights"], key=lambda each: (each["source"], each["fired"]))}


def test_events_lead_the_screen_to_the_views_that_the_rules_give(scratch_realm, new_player):
    content = load_content(CastleContent, FILES / "seeds" / "castle_td")
    playout = Playout.begin(RULEBOOK, content, Trial("screen", None, {"difficulty": "hard", "players": "2"}))
    engine, state, steps = playout.engine, playout.state, islice(playout, STEPS)
    told = {"scenery": engine.scenery(state.options), "view": as_json(engine.view(state, None)), "spans": []}
    views = []
    while span := [as_json(each.applied.events) for each in islice(steps, BETWEEN_VIEWS)]:
        told["spans"].append({"events": [event for events in span for event in events], "tick": state.tick})
        views.append(as_json(engine.view(state, None)))

    scratch_realm.serve()
    page = new_player().page
    page.goto("/")
    followed = msgspec.json.decode(page.evaluate(_FOLLOW, msgspec.json.encode(told).decode()))

    assert state.cleared > 3
    assert list(map(in_order, followed)) == list(map(in_order, views))
