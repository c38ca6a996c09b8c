from kingdoms.rules.turn import Letter, Turn, move
from portal.kit.refusal import Refusal
from portal.kit.text import clean_lines, require_words

LONGEST_MISSIVE = 4000
MOST_LINES = 100


@move
def send(turn: Turn, typed: str, to_all: bool) -> None:
    recipient = None if to_all else turn.other()
    if recipient and recipient.computer:
        raise Refusal("Computer lords cannot read.")
    text = require_words(clean_lines(typed))
    if len(text) > LONGEST_MISSIVE or text.count("\n") >= MOST_LINES:
        raise Refusal(f"A missive can have {LONGEST_MISSIVE:,} characters, on {MOST_LINES} lines at most.")
    turn.letters.append(Letter(turn.lord.handle, turn.lord, recipient, text))
    turn.say(f"A courier sets off with your missive to {recipient.name if recipient else 'All'}.")


@move
def mark_read(turn: Turn, upto: int) -> None:
    turn.lord.missives_read = max(turn.lord.missives_read, upto)
