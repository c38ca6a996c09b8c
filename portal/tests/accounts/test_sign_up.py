import pytest

from portal.accounts.handles import claim_handle
from portal.accounts.models import User
from portal.kit.refusal import Refusal
from portal.tests.visits import PASSWORD, alerts, sign_up, text_of, who_is_at
from testing.parallel import race, successes

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "shown"), [("^GMoss^0back", "Mossback"), ("Мария", "Мария"), ("Ali", "Ali")]
)
def test_a_newcomer_is_signed_in_and_welcomed(client, typed, shown):
    assert f"Welcome, {shown}." in text_of(sign_up(client, typed))
    assert who_is_at(client) == shown
    assert User.objects.values_list("handle", "is_sysop").get() == (typed, False)


@pytest.mark.parametrize("handle", ["Alice", "^Balice", "AIice", "\u0410lice"])
def test_a_name_like_anothers_is_taken(client, alice, handle):
    assert "is taken" in alerts(sign_up(client, handle))[0]
    assert User.objects.count() == 1


@pytest.mark.parametrize("handle", ["Sysop", "^RSYS0P", "Ѕуѕор", "Sys Op", "all", "ADMlN", "The Scarecrow"])
def test_the_names_of_the_board_and_its_doors_are_reserved(client, install_door, handle):
    install_door(reserved_handles=["The Scarecrow"])
    assert "keeps for itself" in text_of(sign_up(client, handle))
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("password", "again", "reason"),
    [("turnip7", None, "too short"), ("password", None, "too common"), (PASSWORD, "other", "not the same")],
)
def test_a_poor_password_is_refused_and_the_handle_stays_free(client, password, again, reason):
    assert reason in alerts(sign_up(client, "Bob", password, again))[0]
    sign_up(client, "Bob")
    assert who_is_at(client) == "Bob"


def test_a_name_used_in_a_game_is_taken_on_the_whole_board(client):
    claim_handle("Black Meg")
    assert "is taken" in alerts(sign_up(client, "black meg"))[0]


def test_only_its_owner_may_use_an_accounts_name_in_a_game(alice, sysop):
    assert claim_handle("^GALICE", alice) == ("^GALICE", alice.claim)
    with pytest.raises(Refusal, match="is taken"):
        claim_handle("Alice", sysop)


def test_of_look_alikes_racing_for_a_name_one_gets_it(transactional_db):
    handles = ["Alice", "AIice", "A1ice", "alice", "^RAlice", "\u0410lice"]
    assert (
        successes(race(*(lambda h=handle: User.objects.create_user(h, PASSWORD) for handle in handles))) == 1
    )
    assert User.objects.count() == 1


def test_the_preview_shows_colours_and_no_markup(client):
    preview = client.get("/accounts/preview/", {"text": "^R<b>\0"})
    assert preview.text == '<span class="ink-r">&lt;b&gt;</span>'
