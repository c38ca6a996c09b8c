"""Works out the view that view.py describes."""

from collections.abc import Mapping

from spiders.rules.board import Board
from spiders.rules.bonfires import why_no_fire
from spiders.rules.carrying import why_no_drop, why_no_grab, why_no_trade
from spiders.rules.ending import is_over, turns_to_draw
from spiders.rules.entries import Affects, Role
from spiders.rules.events import Blow
from spiders.rules.growth import growth_choices
from spiders.rules.hindrances import Hindrance
from spiders.rules.odds import Forecast
from spiders.rules.paths import moves_after, paths_from
from spiders.rules.state import MOVE_PHASES, PEOPLE, SPIDERS, Phase
from spiders.rules.targets import Battlefield
from spiders.rules.threat import grown_threat, people_threat, spider_threat
from spiders.rules.view import Attacker, Attacking, Mover, Moving, Stock, Targets, View


def view_of(board: Board, seat: str | None) -> View:
    floor, phase = board.floor(), board.state.phase
    view = _overview(board, floor, seat)
    if seat is None or seat != view.acting:
        return view
    if phase in MOVE_PHASES:
        view.moving = _moving(board, floor)
    elif phase is Phase.SPIDER_GROW:
        view.growing = growth_choices(board)
    else:
        view.attacking = _attacking(board)
    return view


def _overview(board: Board, floor: Mapping[int, int], seat: str | None) -> View:
    state = board.state
    threat = people_threat(board, floor) if seat == SPIDERS else spider_threat(board, floor)
    return View(
        options=state.options,
        turn=state.turn,
        phase=state.phase,
        acting=None if is_over(state) else state.phase.seat,
        people=state.people,
        spiders=state.spiders,
        fires=state.fires,
        full=[room for room, free in floor.items() if not free],
        weapons={
            slug: Stock(board.stock(slug), state.effects.get(slug), board.carriers(slug))
            for slug in board.content.weapons
        },
        deck=board.deck(),
        totals=board.totals(),
        threat=sorted(threat),
        growing_threat=[] if seat == SPIDERS else sorted(grown_threat(board, floor) - threat),
        orders={who: to for who, to in state.orders.items() if seat and who in board.side(seat)},
        attacks_made=state.attacks_made,
        draw_in=turns_to_draw(state),
    )


def _moving(board: Board, floor: Mapping[int, int]) -> Moving:
    starts: dict[tuple[int, int], int] = {}
    movers = {
        who: Mover(starts.setdefault((each.room, each.moves), len(starts)))
        for who, each in board.friends.items()
        if each.moves
    }
    if board.state.phase is Phase.PERSON_MOVE:
        company = board.by_room(PEOPLE)
        for who, mover in movers.items():
            _add_deeds(board, floor, who, mover, company[board.creature(who).room])
    return Moving(movers, [_reach(board, floor, room, moves) for room, moves in starts])


def _reach(board: Board, floor: Mapping[int, int], room: int, moves: int) -> dict[int, int]:
    return {to: moves_after(board, path, moves) for to, path in paths_from(board, floor, room, moves).items()}


def _add_deeds(board: Board, floor: Mapping[int, int], who: str, mover: Mover, company: list[str]) -> None:
    mover.partners = [other for other in company if not why_no_trade(board, who, other)]
    if not mover.partners:
        mover.no_trade = (
            Hindrance.WEAPONLESS if board.has_role(who, Role.WEAPONLESS) else Hindrance.NO_PARTNER
        )
    mover.no_grab = why_no_grab(board, who)
    mover.no_drop = why_no_drop(board, who)
    mover.no_fire = why_no_fire(board, floor, who)


def _attacking(board: Board) -> Attacking:
    field = Battlefield(board)
    forecast = Forecast(board, field.blows())
    shared: list[Targets] = []
    attackers = {}
    for who in board.friends:
        hands, weapon = (_index(shared, _targets(field, forecast, who, armed)) for armed in (False, True))
        if hands is not None or weapon is not None:
            attackers[who] = Attacker(hands, weapon)
    return Attacking(attackers, shared, board.state.attacks, forecast.as_set())


def _targets(field: Battlefield, forecast: Forecast, who: str, armed: bool) -> Targets:
    ids, weapon = field.targets(who, armed), field.weapon_used(who, armed)
    blow = Blow(who, field.carried(who) if armed else None)
    kills = [forecast.kill_with(blow, target) for target in ids]
    if weapon is None or weapon.affects is Affects.ONE:
        return Targets(ids, {}, kills)
    rooms = dict.fromkeys(field.board.creature(target).room for target in ids)
    return Targets(ids, {room: field.splash(weapon, room) for room in rooms}, kills)


def _index(shared: list[Targets], targets: Targets) -> int | None:
    if not targets.ids:
        return None
    if targets not in shared:
        shared.append(targets)
    return shared.index(targets)
