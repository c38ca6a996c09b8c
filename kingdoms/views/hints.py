"""One line of advice for the great hall: whatever matters most just now."""

from kingdoms.rules import colosseum, levels
from kingdoms.rules.content import Content, Slot
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings


def hint(lord: Lord, settings: Settings, content: Content) -> str:
    protected = levels.is_protected(lord, settings)
    can_fight = colosseum.fights_left(lord, settings)
    newcomer = not lord.record.monsters_slain
    advice = [
        (
            2 * lord.hit_points < lord.max_hit_points and can_fight,
            "You are badly hurt. See the ^YH^0ealers" + (", who treat you free." if protected else "."),
        ),
        (
            newcomer and lord.agents,
            "Your Agents, your armies and the map of the net are under ^YK^0ingdom Realms.",
        ),
        (
            newcomer and Slot.WEAPON not in lord.worn(content) and lord.gold,
            "Fists will do, but steel is better. Arm at the ^YO^0utfitters, then ^YF^0ight a Monster.",
        ),
        (
            newcomer and can_fight,
            "^YF^0ight a Monster of level 1 for gold and experience. You see the odds first.",
        ),
        (
            lord.vault < 0,
            f"Your debt grows by {settings.interest_percent}% a night. ^YV^0isit Your Vault to pay it.",
        ),
        (
            2 * lord.intelligence <= max(lord.strength, 2 * settings.starting_attributes),
            "Intelligence sets the hit points that a level brings. Study under ^YD^0evelopment & Games.",
        ),
        (
            not protected and lord.vault > settings.guard_price and not any(lord.guards),
            "Only you stand between a raider and your vault. ^YE^0dit Your Castle to hire a guard.",
        ),
        (
            can_fight,
            "The Colosseum has monsters waiting. Gold in hand is lost if you fall; gold in the vault is not.",
        ),
    ]
    rest = (
        "The Colosseum is done with you for today. Spend your winnings or bank them, and come back tomorrow."
    )
    return next((text for applies, text in advice if applies), rest)
