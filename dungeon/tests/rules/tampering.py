"""Edits a save's JSON at random, with values that are often plausible."""

from copy import deepcopy

_ODD = [None, True, False, -1, 0, 1, 2, 7, 12, 120, 10**6, "", "nothing", [], [0, 0], {}]


def spots(value):
    """Each container with each of its keys, at any depth."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and (
            key not in ("pile", "tiles") or isinstance(value[key], dict)
        ):
            yield from spots(value[key])


def tamper(fields, donor, dice):
    """One edit, in place. The donor is another save, from which like-named parts are grafted."""
    holder, key = dice.pick(list(spots(fields)))
    old, way = holder[key], dice.below(5)
    grafts = [other[name] for other, name in spots(donor) if name == key]
    if way == 0 and isinstance(holder, list):
        holder.append(deepcopy(old)) if dice.chance(50) else holder.pop(key)
    elif way <= 1 and isinstance(old, int):
        holder[key] = not old if isinstance(old, bool) else old + dice.between(-3, 3)
    elif way <= 3 and grafts:
        holder[key] = deepcopy(dice.pick(grafts))
    else:
        holder[key] = deepcopy(dice.pick(_ODD))
