"""An Agent passes for a player. Fox is an Agent and Pup a player, and both arrived today."""

import re

import msgspec
import pytest
from django.urls import reverse

from kingdoms.actions.talk import NOTES
from kingdoms.models import Character, Missive
from kingdoms.rules import couriers, duels, vault
from kingdoms.rules.realms import mail, packets
from kingdoms.tests.realms.neighbours import MASTER, missives, news
from kingdoms.tests.world import Visitor, pass_days
from portal.api import Message, block, block_stranger
from portal.federation.protocol.wire import Bounce
from portal.kit.refusal import Refusal
from portal.matches.models import Standing


@pytest.fixture
def twins(fox, cairn):
    pup = Visitor("Pup")
    pup.opens_a_tab()
    return fox, pup


def masked(seen, twin):
    text = seen if isinstance(seen, str) else msgspec.json.encode(seen).decode()
    return re.sub(twin.row.handle, "NAME", text.replace(twin.public_id, "ID"), flags=re.IGNORECASE)


def assert_alike(twins, observe):
    """Gives what was seen, so that a test can show that it was something."""
    agent, player = (masked(observe(twin), twin) for twin in twins)
    assert agent == player
    return agent


def test_in_a_recon_and_a_scoreboard(twins, cairn):
    cairn.sends(packets.ReconRequest())
    lords = cairn.gets(packets.Recon).lords
    pass_days()
    lords += cairn.gets(packets.Scoreboard).best
    seen = assert_alike(twins, lambda twin: [each for each in lords if each.handle == twin.row.handle])
    assert seen.count("NAME") == 2


def test_to_a_spy(twins, cairn):
    def dossier(twin):
        for _ in range(20):  # one in twenty is caught
            cairn.orders(packets.Spy, gold=1, name="Zed", target=twin.row.handle, skill=700)
            if "unseen" in (text := cairn.gets(packets.Dossier).text):
                return text
        return "caught"

    assert "Level 1, protected" in assert_alike(twins, dossier)


def test_in_a_bounce(twins, cairn):
    def bounce(twin):
        cairn.invades(twin.row.handle, 10)
        return cairn.gets(Bounce)

    assert "NAME is under Realm Protection" in assert_alike(twins, bounce)


def test_in_a_battles_report(twins, cairn):
    for twin in twins:
        twin.becomes(level=3)
        cairn.invades(twin.row.handle, 10)
    pass_days()
    homes = {home.target: home for home in cairn.gets_all(packets.Homecoming)}
    assert "found nobody" in assert_alike(twins, lambda twin: homes[twin.row.handle])


def test_in_a_missive_to_a_third_realm(twins, brill, cairn):
    brill.orders(packets.Dictation, realm=cairn.id, to="Zed", text="Hail")
    twins[1].play(mail.send_abroad, cairn.id, "Zed", "Hail")
    sent = dict(zip(twins, cairn.post(), strict=True))
    assert MASTER.id not in assert_alike(twins, sent.get)
    assert all(re.fullmatch("[0-9a-f]{16}", twin.public_id) for twin in twins)


def test_in_a_missive_on_its_own_realm(realm, ann, twins, brill):
    brill.orders(packets.Dictation, realm=realm.public_id, to="Ann", text="Hail")
    twins[1].play(couriers.send, "Hail", False, rival=ann)
    columns = [field.name for field in Missive._meta.fields if field.name not in ("id", "sender")]
    seen = assert_alike(twins, lambda twin: Missive.objects.values(*columns).get(sender=twin.pk))
    assert "Hail" in seen


def test_in_the_news_from_arrival_to_retirement(twins):
    pass_days(31)
    seen = assert_alike(twins, lambda twin: [item for item in news() if twin.row.handle in item])
    assert ("came to the realm" in seen, "has retired" in seen) == (True, True)


@pytest.mark.parametrize("move", [(couriers.send, "Hail", False), (vault.transfer, 1), (duels.duel,)])
def test_in_the_answer_to_a_move(ann, twins, move):
    def answer(twin):
        try:
            return ann.play(*move, rival=twin).said
        except Refusal as refusal:
            return refusal.sentence

    assert assert_alike(twins, answer)


def test_to_a_note_and_a_block(ann, twins):
    def note_then_block(twin):
        ann.says(NOTES, "Hail", to=twin.row.handle)
        block(ann.user, twin.row.handle)
        twin.says(NOTES, "Go away", to="Ann")
        return twin.hears(f"you.{twin.user.pk}")

    assert "Hail" in assert_alike(twins, note_then_block)
    assert ann.hears(f"you.{ann.user.pk}") == ["Hail", "Hail"]


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/rankings/",
        "/who/",
        "/kingdoms/scores/",
        "/kingdoms/proving-grounds/",
        "/kingdoms/raid/",
        "/kingdoms/couriers/note/?who",
    ],
)
def test_in_every_list(ann, twins, address):
    """The page is the same once the player has become the Agent, and the Agent the player."""

    def page():
        return re.sub(r'value="[\w-]{16,}"|"X-CSRFToken": "\w+"', "", ann.client.get(address).text)

    for twin in twins:
        twin.becomes(level=3)
    before, columns = page(), ("master", "house", "estate", "today", "due_at")
    agent, player = (Character.objects.values(*columns).get(pk=twin.pk) for twin in twins)
    for twin, swapped, door in zip(twins, (player, agent), ("", "kingdoms"), strict=True):
        twin.becomes(**swapped | {"master": swapped["master"] or None})
        twin.user.guest_of = door
        twin.user.save()
    assert ("Fox" in before, "Pup" in before) == (True, True)
    assert page() == before


def test_a_block_on_an_agent_or_its_master_does_not_touch_the_other(realm, ann, bob, fox, brill):
    block(ann.user, "Fox")
    brill.orders(packets.Missive, name="Zed", to="", text="From the master")
    brill.orders(packets.Dictation, realm=realm.public_id, to="", text="From the Agent")
    block_stranger(bob.user, Missive.objects.get(name="Zed").spelling, "Zed")
    read = [[each.name for each in Missive.objects.readable_by(one.row, one.user)] for one in (ann, bob)]
    assert read == [["Zed"], ["Fox"]]
    assert (brill.post(), missives(fox)) == ([], [])


@pytest.fixture
def champion(twins):
    """Pup's account bears the lord's name, and has a result in another door."""
    user = twins[1].user
    Standing.objects.create(user=user, door="spiders", games=1, wins=1)
    return user


def test_no_name_leads_to_a_profile(ann, twins, champion):
    def answers(twin):
        keys = (twin.row.handle, twin.public_id, twin.user.pk)
        return [ann.client.get(f"/players/{key}/").status_code for key in keys]

    assert assert_alike(twins, answers) == "[404,404,404]"
    assert ann.client.get(f"/players/{twins[0].user.profile_id}/").status_code == 404


def test_no_page_that_could_show_an_agent_links_to_a_profile(ann, twins, champion):
    for twin in twins:
        twin.says("wall", "Hail")
        twin.says(NOTES, "Hail", to="Ann")
    speakers = [
        reverse("live:message", args=[each.public_id]) for each in Message.objects.filter(channel="wall")
    ]
    for address in ("/", "/rankings/", "/who/", "/notes/", "/kingdoms/scores/", speakers[1]):
        page = ann.client.get(address).text
        assert ("Pup" in page, "/players/" in page) == (True, False), address


def test_a_profile_is_the_same_with_a_lord_as_without(client, twins, champion):
    with_a_lord = client.get(champion.profile_address).text
    Character.objects.filter(user=champion).update(user=None)
    assert "Survivor" in with_a_lord
    assert client.get(champion.profile_address).text == with_a_lord
