"""What players do with their gold: build, sell, upgrade and give."""

from castle_td.rules.actions import Build, Give
from castle_td.rules.battle import Battle
from castle_td.rules.entries import Kind
from castle_td.rules.events import Built, Gave, Refitted, Sold, Upgraded
from castle_td.rules.measures import Square
from castle_td.rules.state import Defender, Phase
from castle_td.rules.viewing import defender_view
from portal.kit.refusal import Refusal, refuse


def build(battle: Battle, seat: str, action: Build) -> None:
    state, player = battle.state, battle.state.players[seat]
    if not (kind := battle.content.defenders.get(action.kind)):
        raise Refusal("There is no such defender.")
    refuse(_purchase_obstacle(battle, seat, action.kind) or _ground_obstacle(battle, kind, action.square))
    _charge(battle, seat, kind.price)
    if action.kind in player.stock:
        player.stock[action.kind] -= 1
    stats, fresh = battle.stats(seat, action.kind), state.phase is Phase.BUILDING
    defender = Defender(battle.new_id(), action.kind, seat, action.square, stats.life, stats.charges, fresh)
    state.defenders[defender.id] = defender
    battle.tell(Built(state.tick, defender_view(battle, defender)))


def _purchase_obstacle(battle: Battle, seat: str, kind: str) -> str | None:
    player, most = battle.state.players[seat], battle.campaign.most_upkeep
    offer = battle.campaign.shop(player.levels).defenders[kind]
    if offer.locked:
        return offer.locked
    if player.stock.get(kind) == 0:
        return "You have placed all of those that you may in one wave."
    if battle.upkeep(seat) + offer.upkeep > most:
        return f"That would take your upkeep past {most}. Sell something first."
    return None


def _ground_obstacle(battle: Battle, kind: Kind, square: Square) -> str | None:
    if kind.on_road and not battle.terrain.steps.get(square):
        return "That goes on the road, anywhere past its first square."
    if not kind.on_road and battle.terrain.ground(square) != "grass":
        return "That needs open grass."
    if square in battle.state.blasted:
        return "That ground has been blasted out of use."
    if any(each.square == square for each in battle.state.defenders.values()):
        return "Something stands there already."
    return None


def sell(battle: Battle, defender: Defender) -> None:
    state, stock = battle.state, battle.state.players[defender.seat].stock
    if defender.spent:  # or selling and buying again would bring nets and earthquakes without end
        raise Refusal("It has been used in this wave, and can be sold when the wave is over.")
    del state.defenders[defender.id]
    battle.pay(defender.seat, battle.worth(defender))
    if defender.kind in stock and state.phase is Phase.BUILDING:
        stock[defender.kind] += 1
    battle.tell(Sold(state.tick, defender.id))


def upgrade(battle: Battle, seat: str, track: str) -> None:
    state, levels = battle.state, battle.state.players[seat].levels
    if not (study := battle.campaign.shop(levels).tracks.get(track)):
        raise Refusal("There is no such track.")
    if study.price is None:
        raise Refusal("That track has no more levels.")
    _charge(battle, seat, study.price)
    pupils = [each for each in battle.owned(seat) if battle.content.defenders[each.kind].track == track]
    wounds = [battle.stats(seat, each.kind).life - each.life for each in pupils]
    levels[track] += 1
    for defender, wound in zip(pupils, wounds, strict=True):
        stats = battle.stats(seat, defender.kind)
        defender.life = stats.life - wound
        if state.phase is Phase.BUILDING:
            defender.charges = stats.charges
    battle.tell(Upgraded(state.tick, seat, track, battle.campaign.shop(levels)))
    battle.tell(Refitted(state.tick, [defender_view(battle, each) for each in pupils]))


def give(battle: Battle, seat: str, action: Give) -> None:
    if action.to == seat or action.to not in battle.state.players:
        raise Refusal("Gold can go only to another player.")
    _charge(battle, seat, action.gold)
    battle.pay(action.to, action.gold)
    battle.tell(Gave(battle.state.tick, seat, action.to, action.gold))


def _charge(battle: Battle, seat: str, price: int) -> None:
    if price > (gold := battle.state.players[seat].gold):
        raise Refusal(f"That takes {price:,} gold, and you have {gold:,}.")
    battle.pay(seat, -price)
