"""How a battle is told. Where several armies fought, only their realms are named."""

from kingdoms.rules.atlas import Atlas
from kingdoms.rules.estate import Objective
from kingdoms.rules.realms.battle import Field
from kingdoms.rules.realms.packets import Battle
from portal.kit.text import counted

MOST_NAMED = 8

_VICTORIES = {
    Objective.LAND: "overran the lands of",
    Objective.STORES: "broke into the stores of",
    Objective.CASTLE: "stormed the castle of",
}


def invaders(atlas: Atlas, battle: Battle, commander: str) -> str:
    if len(battle.realms) == 1:
        return f"The army of {commander}"
    names = [atlas.name_of(realm) for realm in sorted(set(battle.realms))]
    *others, last = names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], "elsewhere"]
    return f"Armies from {', '.join(others)}{' and ' if others else ''}{last}"


def news(atlas: Atlas, battle: Battle, commander: str, victim: str) -> str:
    deed = _VICTORIES[battle.objective] if battle.won else f"failed to take the {battle.objective} of"
    return f"{invaders(atlas, battle, commander)} {deed} {victim}."


def of_the_field(field: Field, soldiers: int, objective: Objective) -> str:
    if not field.posted + field.reserve:
        return f"{counted(soldiers, 'invader')} found nobody posted at the {objective}."
    told = f"{counted(soldiers, 'invader')} met {counted(field.posted, 'defender')} at the {objective}."
    if field.reserve:
        told += f" The line wavered, and {field.reserve:,} of the reserve came up to hold it."
    result = "The defence gave way" if field.won else "The defence held"
    return f"{told} {result}: it lost {field.defenders_lost:,}, and the invaders {field.invaders_lost:,}."
