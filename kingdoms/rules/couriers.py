from kingdoms.rules.lord import Lord
from kingdoms.rules.turn import Letter, Turn, move
from portal.kit.refusal import Refusal
from portal.kit.text import clean_lines, require_words

LONGEST_MISSIVE = 4000
MOST_LINES = 100


def fair_copy(typed: str) -> str:
    text = require_words(clean_lines(typed))
    if len(text) > LONGEST_MISSIVE or text.count("\n") >= MOST_LINES:
        raise Refusal(f"A missive can have {LONGEST_MISSIVE:,} characters, on {MOST_LINES} lines at most.")
    return text


def require_reader(lord: Lord) -> Lord:
    if lord.computer:
        raise Refusal("Computer lords cannot read.")
    return lord


@move
def send(turn: Turn, typed: str, to_all: bool) -> None:
    hand_in(turn, typed, to_all)


def hand_in(turn: Turn, typed: str, to_all: bool) -> None:
    recipient, text = None if to_all else require_reader(turn.other()), fair_copy(typed)
    turn.letters.append(Letter(turn.lord.handle, turn.lord, recipient, text))
    turn.say(f"A courier sets off with your missive to {recipient.name if recipient else 'All'}.")


@move
def mark_read(turn: Turn, upto: int) -> None:
    turn.lord.missives_read = max(turn.lord.missives_read, upto)
