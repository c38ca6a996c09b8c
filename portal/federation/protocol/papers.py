"""Who is in the net and which key each holds, as far as one realm has been shown."""

from contextlib import suppress
from functools import lru_cache

from portal.federation.protocol import keys
from portal.federation.protocol.wire import (
    MOST_ROSTERS,
    MOST_ROTATIONS,
    Papers,
    Roster,
    Rotation,
    Signed,
    decode,
)
from portal.kit.refusal import Refusal

MOST_ROTATIONS_A_REALM = 32


def roster_in(papers: Papers) -> Roster:
    return _roster(papers.rosters[-1])


def edition(papers: Papers) -> int:
    """A number that rises with everything that is adopted."""
    return roster_in(papers).version + len(papers.rotations)


def key_of(papers: Papers, realm_id: str) -> bytes | None:
    """The roster's key for a realm, followed through the rotations since."""
    if not (member := roster_in(papers).member(realm_id)):
        return None
    key = member.key
    for rotation in map(_rotation, papers.rotations):
        if (rotation.realm, rotation.old) == (realm_id, key):
            key = rotation.new
    return key


def sign_roster(private: bytes, roster: Roster) -> Signed:
    return keys.sign(private, "roster", roster)


def with_roster(papers: Papers, signed: Signed) -> Papers:
    """A realm that has been away needs each hand-over, to know whose signature to trust."""
    handovers = [each for each in papers.rosters if _roster(each).signer != _roster(each).coordinator]
    return Papers([*handovers, signed][-MOST_ROSTERS:], papers.rotations)


def with_rotation(papers: Papers, realm_id: str, old_private: bytes, new_private: bytes) -> Papers:
    if not _may_rotate(papers, realm_id):
        raise Refusal(f"A realm can rotate its key {MOST_ROTATIONS_A_REALM} times in one net.")
    rotation = Rotation(realm_id, keys.public_key(old_private), keys.public_key(new_private))
    return Papers(papers.rosters, [*papers.rotations, keys.sign(old_private, "rotation", rotation)])


def merged(ours: Papers, theirs: Papers) -> Papers:
    """Ours, with whatever of theirs follows from them. Rosters go first: they may bear an older key."""
    while newer := _next_roster(ours, theirs) or _next_rotation(ours, theirs):
        ours = newer
    return ours


def vouched_for(papers: Papers, net: str, key: bytes) -> Papers:
    """Papers that a newcomer can trust, knowing only the key in its invitation."""
    if not keys.verifies(key, "roster", papers.rosters[-1]) or roster_in(papers).net != net:
        raise Refusal("The answer was not signed by the realm that made the invitation.")
    for read, statements in ((_roster, papers.rosters), (_rotation, papers.rotations)):
        for statement in statements:
            read(statement)  # refuses now what could not be read later
    return papers


def _next_roster(ours: Papers, theirs: Papers) -> Papers | None:
    current = roster_in(ours)
    key = key_of(ours, current.coordinator)
    for signed in theirs.rosters:
        if key and signed not in ours.rosters and keys.verifies(key, "roster", signed):
            with suppress(Refusal):
                roster = _roster(signed)
                is_next = roster.net == current.net and roster.version > current.version
                if is_next and roster.member(roster.coordinator):
                    return with_roster(ours, signed)
    return None


def _next_rotation(ours: Papers, theirs: Papers) -> Papers | None:
    known = {each.text for each in ours.rotations}
    for signed in theirs.rotations:
        with suppress(Refusal):
            if signed.text not in known and _follows(ours, signed):
                return Papers(ours.rosters, [*ours.rotations, signed])
    return None


def _follows(papers: Papers, signed: Signed) -> bool:
    rotation = _rotation(signed)
    return (
        rotation.old == key_of(papers, rotation.realm)
        and _may_rotate(papers, rotation.realm)
        and keys.verifies(rotation.old, "rotation", signed)
    )


def _may_rotate(papers: Papers, realm_id: str) -> bool:
    made = sum(_rotation(each).realm == realm_id for each in papers.rotations)
    return made < MOST_ROTATIONS_A_REALM and len(papers.rotations) < MOST_ROTATIONS


@lru_cache(maxsize=16)
def _roster(signed: Signed) -> Roster:
    return decode(signed.text, Roster, "a roster")


def _rotation(signed: Signed) -> Rotation:
    return decode(signed.text, Rotation, "a key rotation")
