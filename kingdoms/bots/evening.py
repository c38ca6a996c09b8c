"""A bot's evening at the tavern: a drink and, if it has little to lose, a bed."""

from dataclasses import replace

from kingdoms.bots.view import Move, Style, View, make
from kingdoms.rules import bar, rooms, trade

WORTH_RISKING = 2500  # in gear, gold and vault; a sleeper with more would be a fortune to thief or raider


def next_move(view: View, style: Style) -> Move | None:
    if not style.drinks_every or view.day % style.drinks_every:
        return None
    return _drink(view) or _bed(view)


def _drink(view: View) -> Move | None:
    menu = view.content.drinks.items()
    wanted = [
        key for key, drink in menu if drink.strength and not bar.obstacle(view.lord, drink, view.settings)
    ]
    return make(bar.order, wanted[view.day % len(wanted)]) if wanted and not view.lord.today.drinks else None


def _bed(view: View) -> Move | None:
    lord = view.lord
    if trade.value(lord.gear, lord.gold + max(0, lord.vault), view.content) > WORTH_RISKING:
        return None
    if not lord.today.room_paid:
        return make(rooms.pay_for_room) if lord.gold >= view.settings.room_price else None
    free = sorted(set(rooms.ROOMS) - view.rooms_taken())
    if len(free) <= len(rooms.ROOMS) // 2:  # it leaves half the corridor to people
        return None
    room = free[(view.day * 7 + lord.experience) % len(free)]
    return replace(make(rooms.take_room, room, view.password), room=room)
