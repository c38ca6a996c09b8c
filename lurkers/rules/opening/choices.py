"""What the new-game form offers."""

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.state import BY_MODE, MOST_EMPIRES, MOST_PLANETS, MOST_TURNS, USUAL_TURNS, Mode
from portal.kit.engine import Choice

_MODES = {
    Mode.HARASS: ("Harass", "They prey on whoever is ahead, and then move on."),
    Mode.TEAM: ("Team", "They hunt the weakest, one after another. The empires win or lose together."),
    Mode.ALLY: ("Ally", "They offer one empire their friendship, at a price."),
    Mode.NONE: ("None", "The empires have only each other to fear."),
}
_PRESETS = {
    "gentle": ("Gentle", "The Lurkers are few, and slow to grow."),
    "standard": ("Standard", "The Lurkers are a danger to anyone who ignores them."),
    "brutal": ("Brutal", "The Lurkers come in force."),
}
_SIZES = (60, 80, 100, 150, 200, 300, 400, MOST_PLANETS)
_SHARES = (30, 40, 50, 60, 75)
_TURNS = (30, 60, 80, 100, 150, 200)
_SHIELDS = (25, 50, 100)


def choices_of(content: LurkersContent) -> dict[str, Choice]:
    return {
        "race": Choice.among("Your race", content.playable),
        "empires": Choice("Empires", {str(each): str(each) for each in range(2, MOST_EMPIRES + 1)}),
        "planets": Choice("Planets", {str(each): str(each) for each in _SIZES}),
        "mode": _noted("The Lurkers", {mode.value: words for mode, words in _MODES.items()}),
        "preset": _noted("Their temper", _PRESETS),
        "share": Choice(
            "An empire wins at once with",
            {str(each): f"{each}% of the planets" for each in _SHARES} | {"0": "No share of the planets"},
        ),
        "turns": Choice(
            "The game lasts",
            {str(BY_MODE): f"{USUAL_TURNS} turns (Team: no limit)"}
            | {str(each): f"{each} turns" for each in _TURNS}
            | {"0": "Until one empire is left"},
            {"0": f"Or {MOST_TURNS} turns, when the highest score wins."},
        ),
        "engine_shield": Choice(
            "Engines add to armour",
            {"0": "No"} | {str(each): f"{each}% of an engine's price" for each in _SHIELDS},
        ),
    }


def _noted(label: str, values: dict[str, tuple[str, str]]) -> Choice:
    names = {value: name for value, (name, _) in values.items()}
    return Choice(label, names, {value: note for value, (_, note) in values.items()})
