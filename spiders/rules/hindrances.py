"""Why a person cannot grab, drop, trade or tend a fire. A view has the key, and a refusal the sentence."""

from enum import StrEnum

from portal.kit.refusal import Refusal


class Hindrance(StrEnum):
    WEAPONLESS = "weaponless"
    NO_WEAPON_HERE = "none-here"
    ALL_TAKEN = "all-taken"
    HAS_ONE = "has-one"
    EMPTY_HANDED = "empty-handed"
    NO_PARTNER = "no-partner"
    HAS_MOVED = "has-moved"
    NO_FIRES_LEFT = "no-fires"
    NO_FLOOR = "no-floor"


SENTENCES = {
    Hindrance.WEAPONLESS: "This creature cannot use weapons, or bonfires either.",
    Hindrance.NO_WEAPON_HERE: "There is no weapon in this room.",
    Hindrance.ALL_TAKEN: "Every one of those is being carried.",
    Hindrance.HAS_ONE: "They already carry one of those.",
    Hindrance.EMPTY_HANDED: "They have nothing to drop.",
    Hindrance.NO_PARTNER: "Nobody in this room has anything to trade with them.",
    Hindrance.HAS_MOVED: "A bonfire takes a whole move, and they have already walked.",
    Hindrance.NO_FIRES_LEFT: "The castle has all the bonfires it can have. Remove one first.",
    Hindrance.NO_FLOOR: "The room is too full for a bonfire.",
}


def refuse_for(hindrance: Hindrance | None) -> None:
    if hindrance:
        raise Refusal(SENTENCES[hindrance])
