"""Orders about the empire as a whole: whom it trusts, its letters and the notes on its map."""

from lurkers.rules.model.domain import Domain
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.knowledge import Letter, Mark
from lurkers.rules.model.orders import Annotate, EmpireOrder, Rally, Trust, Unsend, Write
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within, clean_lines, require_words

LONGEST_LETTER = 4000
MOST_LETTERS_A_TURN = 30
LONGEST_MARK = 120
MOST_MARKS = 500


def give(domain: Domain, order: EmpireOrder) -> None:
    match order:
        case Trust():
            _require_foreign(domain, order.empire)
            domain.empire.set_trust(order.empire, order.trusts)
        case Write():
            _write(domain, order)
        case Unsend():
            _unsend(domain.empire, order)
        case Annotate():
            _annotate(domain.empire, order)
        case Rally():
            domain.empire.rally = order.at


def _require_foreign(domain: Domain, race: str) -> None:
    if race == domain.empire.race:
        raise Refusal("That is your own empire.")
    if race not in domain.empires:
        raise Refusal("There is no such empire in this game.")
    if not (found := domain.content.races[race]).is_playable:
        raise Refusal(f"The {found.name} receive no envoys.")


def _write(domain: Domain, order: Write) -> None:
    empire, text = domain.empire, require_words(clean_lines(order.text))
    for race in order.to:
        _require_foreign(domain, race)
    if len(text) > LONGEST_LETTER:
        raise Refusal(f"A letter can have {LONGEST_LETTER:,} characters, and that one has {len(text):,}.")
    if len(empire.outbox) >= MOST_LETTERS_A_TURN:
        raise Refusal(f"You can send {MOST_LETTERS_A_TURN} letters a turn.")
    empire.outbox.append(Letter(domain.turn, empire.race, tuple(dict.fromkeys(order.to)), text))


def _unsend(empire: Empire, order: Unsend) -> None:
    if order.letter >= len(empire.outbox):
        raise Refusal("That letter is not in your outbox.")
    del empire.outbox[order.letter]


def _annotate(empire: Empire, order: Annotate) -> None:
    text = clean_line_within(order.text, LONGEST_MARK, "A note")
    others = [mark for mark in empire.marks if mark.at != order.at]
    if text and len(others) >= MOST_MARKS:
        raise Refusal(f"Your map can hold {MOST_MARKS} notes. Rub one out first.")
    empire.marks = [*others, Mark(order.at, text)] if text else others
