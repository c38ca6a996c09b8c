"""What a lord who is out of time for the day may still do: finish a fight or a hand, bank, heal, sleep."""

from django.http import HttpRequest

_MOVES = {
    "home": ("read", "read_missives"),
    "fight": ("attack", "finish", "drink", "run", "heal"),
    "cards": ("higher", "lower", "between"),
    "casino": (),
    "development": (),
    "vault": ("deposit", "withdraw"),
    "healers": ("heal", "heal_some"),
    "tavern": (),
    "corridor": ("pay",),
    "room_door": ("take",),
    "private_room": ("sleep", "leave", "withdraw", "accept", "reject"),
    "quit": ("deposit",),
}


def stays_open(request: HttpRequest) -> bool:
    assert request.resolver_match
    moves = _MOVES.get(request.resolver_match.view_name.removeprefix("kingdoms:"))
    return moves is not None and (request.method != "POST" or request.POST.get("do") in moves)
