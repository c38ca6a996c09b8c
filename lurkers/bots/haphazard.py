from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.orders import Order
from lurkers.rules.model.view import View
from portal.kit.dice import Dice


def play_at_random(content: LurkersContent, view: View, dice: Dice) -> list[Order]:
    return []
