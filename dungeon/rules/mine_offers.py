"""What is on offer below ground."""

from collections.abc import Iterator

from dungeon.rules import actions as do
from dungeon.rules import (
    exploring,
    fights,
    fixtures,
    foes,
    pack,
    powers,
    quests,
    rolls,
    spells,
    values,
    vitals,
)
from dungeon.rules.cards import Arrows, Feature, Kind, PiercingShot, Test
from dungeon.rules.grid import Mark, Side, Square, around, place_of
from dungeon.rules.table import Table
from dungeon.rules.view import Offer

_LAST_TORCH = "This spends your last torch, and summons a boss at your original gate."


def fighting(table: Table) -> Iterator[Offer]:
    for foe in table.adjacent_foes:
        odds = rolls.odds(table, Test.ATTACK, foe.at)
        yield Offer(
            do.Attack(foe.id), f"Attack {table.enemy(foe).name}", at=foe.at, card=foe.enemy, odds=odds
        )
    if table.holders:
        foe = fights.strongest_holder(table)
        warning = None if values.moves_left(table) else "You have no movement left to flee with."
        yield Offer(
            do.Flee(), "Flee", card=foe.enemy, odds=rolls.odds(table, Test.FLEE, foe.at), warning=warning
        )


def edges(table: Table) -> Iterator[Offer]:
    here, maps = place_of(table.mine.at), pack.of_kind(table, table.hero.items, Kind.MAP)
    for at, _, side in table.layout.edges:
        if at == table.mine.at:
            yield Offer(do.Explore(side), f"Explore {side}", at=at, side=side, warning=_dangers_ahead(table))
        if maps and place_of(at) == here:
            yield Offer(
                do.Explore(side, by_map=True), f"Map the hall to the {side}", at=at, card=maps[0], side=side
            )


def _dangers_ahead(table: Table) -> str | None:
    if table.hero.torch == 1:
        return _LAST_TORCH
    tiles, mine = table.content.tiles, table.mine
    most = max((tiles[key].drawing.count(Mark.GOBLIN) for key in mine.tiles or mine.bottom), default=0)
    return (
        "The next hall may bring the eighth goblin, and a boss."
        if foes.makes_eight(mine.goblins, most)
        else None
    )


def at_hand(table: Table) -> Iterator[Offer]:
    mine = table.mine
    for at in around(mine.at):
        if (fixture := table.layout.fixtures.get(at)) and fixture.squares[0] not in mine.spent:
            yield from _fixture(table, fixture.feature, at)
        if trap := table.trap_at(at):
            name, odds = table.content.traps[trap.trap].name, rolls.odds(table, Test.DISARM, at)
            yield Offer(
                do.Disarm(at),
                f"Disarm the {name}",
                at=at,
                card=trap.trap,
                odds=odds,
                warning="Failure springs it.",
            )
            yield from _unlocking(table, at, "Disarm", pack.of_kind(table, table.hero.items, Kind.TOOLS))
    for item in dict.fromkeys(loot.item for loot in mine.floor if loot.at == mine.at):
        yield Offer(do.Take(item), f"Pick up {table.content.items[item].name}", at=mine.at, card=item)


def _fixture(table: Table, feature: Feature, at: Square) -> Iterator[Offer]:
    if feature in rolls.LOOT_TARGETS:
        yield Offer(do.Search(at), f"Search the {feature}", at=at, odds=rolls.odds(table, Test.LOOT, at))
    elif feature is Feature.CAMPFIRE:
        yield Offer(do.Camp(at), "Rest at the campfire", at=at, warning=_waste_of_fire(table))
    elif feature in fixtures.LOCKED:
        carried = pack.of_kind(table, table.hero.items, Kind.KEY, Kind.TOOLS)
        wanted = pack.of_kind(table, list(table.content.items), Kind.KEY, Kind.TOOLS)[:1]
        yield from _unlocking(table, at, f"Open the {feature}", carried or wanted)
    if feature is Feature.DOOR:
        odds = rolls.odds(table, Test.FORCE, at)
        yield Offer(do.Force(at), "Force the door", at=at, odds=odds, warning="Failure jams it.")


def _waste_of_fire(table: Table) -> str | None:
    needed = table.hero.life < values.most_life(table) or table.hero.torch < values.most_torch(table)
    return None if needed else "Life and Torch are full, and it burns only once."


def _unlocking(table: Table, at: Square, verb: str, items: list[str]) -> Iterator[Offer]:
    for item in dict.fromkeys(items):
        yield Offer(do.Unlock(at, item), f"{verb} with {table.content.items[item].name}", at=at, card=item)


def talents(table: Table) -> Iterator[Offer]:
    for key, book in table.books.items():
        if isinstance(book.effect, spells.SPELLS):
            yield Offer(do.Cast(key), f"Cast {book.name}", card=key)
    if path := powers.path_of(table):
        aimed = _aims(table, path.power, path.effect) if powers.ready(table, path) else ()
        hits = [
            each
            for each in aimed
            if isinstance(each.action, do.Unleash) and powers.aim(table, path, each.action)[1]
        ]
        yield from hits or [Offer(do.Unleash(), path.power, card=table.hero.path)]


def _aims(table: Table, power: str, effect: object) -> Iterator[Offer]:
    card = table.hero.path
    if isinstance(effect, PiercingShot):
        for side in Side:
            yield Offer(do.Unleash(side=side), f"{power} {side}", card=card, side=side)
    elif isinstance(effect, Arrows):
        for foe in table.mine.foes:
            yield Offer(do.Unleash(foe=foe.id), f"Shoot {table.enemy(foe).name}", at=foe.at, card=card)


def pacing(table: Table) -> Iterator[Offer]:
    yield Offer(do.Run(), "Run", warning="You can do nothing but move this turn.")
    warning = "Poison will kill you." if vitals.poison_will_kill(table) else None
    yield Offer(do.EndTurn(), "End turn", warning=warning)
    if table.hunters:
        yield Offer(do.EndTurn(through=True), "End turn and play the enemies' through", warning=warning)
        yield Offer(do.Wait(), "Wait for them to come")
    done = any(quests.fulfilled(table, errand) for errand in table.hero.errands)
    yield Offer(do.Leave(), "Return to town", warning=None if done else "No quest is finished yet.")


def orientations(table: Table) -> Iterator[Offer]:
    drawn = exploring.drawn_tile(table)
    for turned in (False, True):
        warning = " ".join(_consequences(table, turned)) or None
        yield Offer(
            do.Lay(turned), "Lay it turned" if turned else "Lay it as drawn", card=drawn.tile, warning=warning
        )


def _consequences(table: Table, turned: bool) -> Iterator[str]:
    drawn = exploring.drawn_tile(table)
    if exploring.dead_end(table, exploring.proposed(table, drawn.tile, drawn.side, turned)):
        yield "It makes a dead end."
    if table.hero.torch == 1 and not drawn.by_map:
        yield _LAST_TORCH
    if foes.makes_eight(table.mine.goblins, table.content.tiles[drawn.tile].drawing.count(Mark.GOBLIN)):
        yield "It brings the eighth goblin, and a boss."


def chest(table: Table) -> Iterator[Offer]:
    for item in dict.fromkeys(fixtures.chest_cards(table)):
        yield Offer(do.Pick(item), f"Choose {table.content.items[item].name}", card=item)


def second_chances(table: Table) -> Iterator[Offer]:
    for key, odds in rolls.rerolls(table).items():
        yield Offer(do.Reroll(key), f"Reroll with {table.content.books[key].name}", card=key, odds=odds)
    yield Offer(do.Accept(), "Accept the result")


def dungeon_turn(_: Table) -> Iterator[Offer]:
    yield Offer(do.Continue(), "Continue dungeon turn")
    yield Offer(do.Continue(through=True), "Play it through")
