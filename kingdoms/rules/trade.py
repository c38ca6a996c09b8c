"""Trading in a private room, with the willing and with the sleeping.

A lord has one item for each slot, so an item that arrives sends back the one that it displaces.
Every item in a deal is therefore a swap of one slot.
"""

from collections.abc import Iterable

from kingdoms.rules import gold
from kingdoms.rules.content import Content, Slot
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import Lord, Offer, Terms
from kingdoms.rules.rooms import room_move
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

VOID = "Something in that deal has changed, so it is void."


def draw_up(lord: Lord, partner: Lord, slots: Iterable[Slot], gold_given: int, gold_taken: int) -> Terms:
    named = [slot for slot in Slot if slot in slots]
    given = {slot: lord.gear[slot] for slot in named if slot in lord.gear}
    taken = {slot: partner.gear[slot] for slot in named if slot in partner.gear}
    return Terms(given, taken, gold_given, gold_taken)


def value(items: dict[Slot, str], coins: int, content: Content) -> int:
    """At the Outfitter's prices."""
    return coins + sum(content.gear[key].price for key in items.values() if key in content.gear)


def describe(items: dict[Slot, str], coins: int, content: Content) -> str:
    parts = [f"^W{content.gear[key].name}^0" for key in items.values() if key in content.gear]
    parts += [gold.coins(coins)] if coins else []
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "nothing"


def items_left_on(sleeper: Lord, settings: Settings) -> int:
    """How many more can be taken before they would wake, counting what every thief has had."""
    return max(0, settings.items_from_sleeper - (sleeper.stay.items_taken if sleeper.stay else 0))


def obstacle(lord: Lord, partner: Lord, terms: Terms, settings: Settings, content: Content) -> str | None:
    if partner.public_id == lord.public_id or not lord.awake_in or partner.room != lord.room:
        return "You can trade only with someone else in this room."
    if terms != draw_up(lord, partner, terms.slots, terms.gold_given, terms.gold_taken):
        return VOID
    if not (0 <= terms.gold_given <= lord.gold and 0 <= terms.gold_taken <= partner.gold):
        return VOID
    if not terms.slots and terms.gold_given == terms.gold_taken:
        return "Request or offer something first."
    paid = terms.gold_given - terms.gold_taken
    if max(lord.gold - paid, partner.gold + paid) > MAX_AMOUNT:
        return "No purse can hold that much gold."
    return (
        _sleeper_obstacle(lord, partner, terms, settings)
        or _giving_obstacle(lord, terms, settings, content)
        or _giving_obstacle(partner, terms.reversed(), settings, content)
    )


def standing_obstacle(proposer: Lord, partner: Lord, settings: Settings, content: Content) -> str | None:
    """Why an offer that was made can no longer be accepted."""
    if not proposer.offer or (partner.awake_in, partner.visits) != (proposer.room, proposer.offer.visit):
        return VOID
    return obstacle(proposer, partner, proposer.offer.terms, settings, content)


@room_move
def make_offer(turn: Turn, terms: Terms) -> None:
    """A sleeper is in no position to refuse. A new offer takes the place of the last."""
    lord, partner = turn.lord, turn.other()
    refuse(obstacle(lord, partner, terms, turn.settings, turn.content))
    if partner.asleep:
        _help_yourself(turn, partner, terms)
        return
    lord.offers_made += 1
    lord.offer = Offer(lord.offers_made, partner.public_id, partner.visits, terms)
    turn.in_room(f"{lord.name} makes {partner.name} an offer.")


@room_move
def withdraw(turn: Turn) -> None:
    if not turn.lord.offer:
        raise Refusal("Too late: your offer has already been answered.")
    turn.lord.offer = None
    turn.in_room(f"{turn.lord.name} withdraws {turn.lord.their} offer.")


@room_move
def accept(turn: Turn, number: int) -> None:
    proposer, terms = _offered(turn, number)
    refuse(standing_obstacle(proposer, turn.lord, turn.settings, turn.content))
    proposer.offer = None
    _exchange(turn, proposer, turn.lord, terms)
    given, taken = _both_sides(terms, turn.content)
    turn.in_room(f"{turn.lord.name} accepts. {proposer.name} parts with {given}, and gets {taken}.")


@room_move
def reject(turn: Turn, number: int) -> None:
    proposer, _ = _offered(turn, number)
    proposer.offer = None
    turn.in_room(f"{turn.lord.name} turns {proposer.name} down.")


def _offered(turn: Turn, number: int) -> tuple[Lord, Terms]:
    proposer = turn.other()
    offer = proposer.offer
    if not offer or (offer.number, offer.to, proposer.room) != (number, turn.lord.public_id, turn.lord.room):
        raise Refusal("That offer has been withdrawn.")
    return proposer, offer.terms


def _sleeper_obstacle(thief: Lord, sleeper: Lord, terms: Terms, settings: Settings) -> str | None:
    if not sleeper.asleep:
        return None
    if is_protected(thief, settings) and (terms.taken or terms.gold_taken):
        return "Under Realm Protection you cannot take anything from a sleeper."
    if len(terms.taken) > (left := items_left_on(sleeper, settings)):
        most = f"Only {counted(left, 'more item')}" if left else "No more items"
        return f"{most} can be taken without waking them, counting any that yours displace."
    return None


def _giving_obstacle(giver: Lord, terms: Terms, settings: Settings, content: Content) -> str | None:
    """Only wealth above a debt changes hands, or borrowed gold could be passed on as gear.

    Gear counts at its full price. At any less, a debtor could spend a loan and sell to a friend at a loss.
    """
    paid = terms.gold_given - terms.gold_taken
    if is_protected(giver, settings) and (terms.given or paid > 0):
        return f"{giver.plain_name} is under Realm Protection, and can part with nothing."
    if paid > gold.spare(giver, settings):
        return (
            f"{giver.plain_name} is in debt, and can part with {gold.spare(giver, settings):,} gold at most."
        )
    loss = value(terms.given, terms.gold_given, content) - value(terms.taken, terms.gold_taken, content)
    if loss > max(0, value(giver.gear, giver.gold + giver.vault, content)):
        return f"{giver.plain_name} is in debt, and the creditors have first claim on that gear."
    return None


def _exchange(turn: Turn, lord: Lord, partner: Lord, terms: Terms) -> None:
    for side, arriving in ((lord, terms.taken), (partner, terms.given)):
        side.gear = {slot: key for slot, key in side.gear.items() if slot not in terms.slots} | arriving
    paid = terms.gold_given - terms.gold_taken
    gold.shift(turn, gold.hand(lord), gold.hand(partner), paid, "trade")
    gold.shift(turn, gold.hand(partner), gold.hand(lord), -paid, "trade")


def _both_sides(terms: Terms, content: Content) -> tuple[str, str]:
    return describe(terms.given, terms.gold_given, content), describe(terms.taken, terms.gold_taken, content)


def _help_yourself(turn: Turn, sleeper: Lord, terms: Terms) -> None:
    lord = turn.lord
    assert sleeper.stay
    sleeper.stay.items_taken += len(terms.taken)
    _exchange(turn, lord, sleeper, terms)
    given, taken = _both_sides(terms, turn.content)
    turn.in_room(f"{lord.name} takes {taken} from the sleeping {sleeper.name}, and leaves {given}.")
    turn.write(
        "The Innkeeper",
        sleeper,
        f"While you slept in room {sleeper.room}, {lord.name} took {taken} from you and left {given}.\n"
        "The house accepts no liability, but thought you would want the name.",
    )
