"""Missives between realms. An Agent forwards what it gets, and writes what it is told to."""

from kingdoms.rules import couriers
from kingdoms.rules.realms import packets
from kingdoms.rules.realms.castles import agent_on
from kingdoms.rules.turn import CarriedLetter, Letter, Turn, move
from portal.kit import caret
from portal.kit.handles import LONGEST_WITH_COLOURS, clean_handle
from portal.kit.text import clean_line, clean_lines


def post(turn: Turn, realm: str, to: str, typed: str) -> None:
    """To a name on any realm, or with none to All there. Here, the name is the turn's rival."""
    lord = turn.lord
    if realm == turn.atlas.here:
        couriers.hand_in(turn, typed, to_all=not to)
        return
    turn.atlas.require_open(realm)
    to, text = to and clean_handle(to), couriers.fair_copy(typed)
    turn.send(realm, packets.Missive(sender=lord.who, name=lord.handle, to=to, text=text))
    turn.say(f"A courier sets off with your missive to {_addressee(turn, realm, to)}.")


@move
def send_abroad(turn: Turn, realm: str, to: str, typed: str) -> None:
    turn.atlas.require_scouted(realm)
    post(turn, realm, to, typed)


@move
def dictate(turn: Turn, via: str, realm: str, to: str, typed: str) -> None:
    agent, to = agent_on(turn, via), to and clean_handle(to)
    if realm != turn.atlas.here:
        turn.atlas.require_scouted(realm)
    turn.send(
        via, packets.Dictation(sender=turn.lord.who, realm=realm, to=to, text=couriers.fair_copy(typed))
    )
    turn.say(f"{agent} will send your missive to {_addressee(turn, realm, to)}, and sign it.")


def from_abroad(realm: str, missive: packets.Missive) -> CarriedLetter:
    """To All, until it is given a recipient."""
    return CarriedLetter(clean_handle(missive.name), realm, None, couriers.fair_copy(missive.text))


def receive(turn: Turn, realm: str, missive: packets.Missive) -> None:
    couriers.require_reader(turn.lord)
    turn.letters.append(from_abroad(realm, missive)._replace(recipient=turn.lord))


def receive_forward(turn: Turn, via: str, forward: packets.Forward) -> None:
    if via in turn.lord.agents:
        name, text = clean_line(forward.name)[:LONGEST_WITH_COLOURS], clean_lines(forward.text)
        turn.letters.append(CarriedLetter(name, forward.realm, turn.lord, text, via))


def forward_for_agents(turn: Turn) -> None:
    """Whatever a turn has left for an Agent to read goes on to its master too."""
    for letter in turn.letters:
        if letter.recipient and (house := letter.recipient.master) and turn.atlas.is_open(house.realm):
            realm = _origin(turn, letter)
            text = letter.text[: couriers.LONGEST_MISSIVE]
            turn.send(
                house.realm, packets.Forward(master=house.master, name=letter.name, realm=realm, text=text)
            )
    for text, reader in turn.tidings:
        if reader and (house := reader.master) and turn.atlas.is_open(house.realm):
            turn.send(house.realm, packets.Report(master=house.master, text=f"Word came for me: “{text}”"))


def _origin(turn: Turn, letter: Letter | CarriedLetter) -> str:
    if isinstance(letter, CarriedLetter):
        return letter.origin
    return turn.atlas.here if letter.sender else ""


def _addressee(turn: Turn, realm: str, to: str) -> str:
    return f"{f'^C{caret.quoted(to)}' if to else 'All'} on {turn.atlas.name_of(realm)}"
