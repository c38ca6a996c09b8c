"""The form for a new game."""

import json
from typing import Any

import msgspec
from django.http import HttpRequest

from portal.kit.engine import Choice, Detail
from portal.kit.playout import AnyEngine
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import SimultaneousEngine
from portal.matches.actions import tables
from portal.matches.actions.tables import Company, Wishes
from portal.matches.game import Game
from portal.matches.schedule import DAY
from portal.matches.views.posts import number_in

ALLIES_TIMER = "300"  # offered first, so that one who wanders off does not strand the rest
COMPANY: dict[str, str] = {
    Company.COMPUTER: "The computer",
    Company.ANYONE: "Anyone: an open table",
    Company.INVITED: "A friend, by a link",
    Company.ONE_SCREEN: "A friend at this screen",
}
_APART = {each: words for each, words in COMPANY.items() if each != Company.ONE_SCREEN}


def wishes_in(request: HttpRequest, game: Game) -> Wishes:
    posted, engine = request.POST, game.fresh_engine()
    if (company := posted.get("company", Company.COMPUTER)) not in COMPANY:
        raise Refusal("Choose whom to play.")
    options = {
        name: posted.get(name, "") for name in (*engine.choices(), *engine.details()) if name in posted
    }
    return Wishes(options, Company(company), posted.get("seat", ""), number_in(request, "timer"))


def new_game_form(request: HttpRequest, game: Game) -> dict[str, Any]:
    """Each list has its values as (value, words, note), and the chosen one."""
    engine = game.fresh_engine()
    choices = dict(engine.choices()) | _seating(game, engine)
    chosen = {name: str(value) for name, value in msgspec.to_builtins(engine.options_type()).items()}
    chosen |= {"timer": ALLIES_TIMER if game.is_cooperative else str(DAY * _is_hosted(engine))}
    chosen |= request.POST.dict()
    fields = [
        (name, label, [(*each, notes.get(each[0], "")) for each in values.items()], chosen.get(name))
        for name, (label, values, notes) in choices.items()
    ]
    details = [_detail(name, each, chosen.get(name, "")) for name, each in engine.details().items()]
    return {
        "fields": fields,
        "has_tables": "company" in choices,
        "details": details,
        "details_follow": " ".join(engine.details_follow),
        "has_given_details": any(each["typed"] for each in details),
    }


def _is_hosted(engine: AnyEngine) -> bool:
    return isinstance(engine, SimultaneousEngine)


def _seating(game: Game, engine: AnyEngine) -> dict[str, Choice]:
    timers = {str(each): words for each, words in tables.timers_of(engine).items()}
    if _is_hosted(engine):
        notes = dict.fromkeys(timers, "Or sooner, when all are ready. A lone player is never hurried.")
        schedule = Choice("The host runs", timers, notes)
        return {"company": Choice("The other seats go to", _APART), "timer": schedule}
    timer = Choice("Time for a move, between people", timers)
    if game.is_cooperative:
        return {"company": Choice("Any other seats go to", _APART), "timer": timer}
    if len(seats := engine.seats(engine.options_type())) > 1:
        return {"seat": Choice("You play", seats), "company": Choice("Against", COMPANY), "timer": timer}
    return {}


def _detail(name: str, detail: Detail, typed: str) -> dict[str, Any]:
    allowed = detail.allowed
    kind = {"low": allowed[0], "high": allowed[-1]} if isinstance(allowed, range) else {"options": allowed}
    usual = {case: detail.words(value) for case, value in detail.usual.items()}
    return detail._asdict() | kind | {"name": name, "typed": typed, "usual": json.dumps(usual)}
