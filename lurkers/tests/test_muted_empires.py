import msgspec
import pytest

from lurkers.game import GAME
from portal.accounts.sanctions import mute
from portal.api import User
from portal.kit.refusal import Refusal
from portal.matches.actions import orders, tables
from portal.matches.models import Draft


def test_a_muted_player_gives_orders_but_writes_no_letters(db):
    user = User.objects.create_user("Ann")
    match = tables.create(GAME, user, tables.Wishes())
    seen, other = Draft.objects.get(seat__user=user).revision, match.seats.filter(user=None).first()

    def give(**order):
        return orders.add(match.public_id, user, seen, [msgspec.Raw(msgspec.json.encode(order))]).changes

    assert give(do="write", to=[other.slug], text="Hail")
    mute(user, "Spam", None)
    for order in (
        {"do": "write", "to": [other.slug], "text": "Hail"},
        {"do": "rename", "ship": 1, "name": "Hail"},
    ):
        with pytest.raises(Refusal, match="You are muted"):
            give(**order)
    assert give(do="trust", empire=other.slug, trusts=True)
