import pytest

from portal.core.models import Realm, Receipt
from portal.core.receipts import once
from portal.kit.refusal import Refusal
from testing.parallel import race

pytestmark = pytest.mark.django_db


def next_season(request_id, scope="alice", last=99):
    """An action that writes before it refuses, so that a missing rollback would show."""

    def act():
        realm = Realm.locked()
        realm.season += 1
        realm.save()
        if realm.season > last:
            raise Refusal("That was the last season.")
        return realm.season

    return once(scope, request_id, int, act)


def test_a_repeat_acts_once_and_gives_the_first_answer():
    assert [next_season("a"), next_season("b"), next_season("a")] == [2, 3, 2]
    assert Realm.current().season == 3


def test_a_repeat_gives_the_first_answer_even_where_it_would_now_be_refused():
    assert [next_season("a", last=2), next_season("a", last=2)] == [2, 2]


def test_one_players_request_id_does_not_answer_for_another():
    assert [next_season("a", "alice"), next_season("a", "bob")] == [2, 3]


def test_a_refusal_changes_nothing_and_can_be_tried_again():
    with pytest.raises(Refusal, match="last season"):
        next_season("a", last=1)
    assert (Realm.current().season, Receipt.objects.count()) == (1, 0)
    assert next_season("a") == 2


@pytest.mark.parametrize("request_id", ["", "x" * 65, "a\0b", "a\n", "é"])
def test_a_damaged_request_id_is_refused(request_id):
    with pytest.raises(Refusal, match="damaged"):
        next_season(request_id)
    assert Realm.current().season == 1


def test_a_request_racing_its_own_repeats_acts_once(transactional_db):
    assert race(*[lambda: next_season("a")] * 8) == [2] * 8
    assert Realm.current().season == 2
