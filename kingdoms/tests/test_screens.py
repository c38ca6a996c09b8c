import re
from functools import partial

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from kingdoms.models import Character, LedgerEntry, NewsItem
from kingdoms.rules import casino, colosseum, duels, fights, raids, vault
from kingdoms.rules.lord import CardGame
from kingdoms.tests.world import GIANT, Visitor, pass_days
from portal.api import User

SCREENS = [
    *(
        f"/kingdoms/{name}/"
        for name in ("colosseum", "proving-grounds", "raid", "healers", "vault", "castle")
    ),
    *(f"/kingdoms/{name}/" for name in ("castle/9", "outfitters", "outfitters/weapon", "outfitters/armour")),
    *(f"/kingdoms/{name}/" for name in ("development", "casino", "casino/high-low", "casino/between")),
    *(
        f"/kingdoms/{name}/"
        for name in ("statistics", "statistics/protection", "statistics/castle", "scores")
    ),
    *(f"/kingdoms/{name}/" for name in ("levels", "news", "news/yesterday", "news/personal", "misc")),
    *(f"/kingdoms/{name}/" for name in ("graveyard", "quit")),
    *(f"/kingdoms/tavern/{name}" for name in ("", "bar/", "book/", "townsfolk/", "corridor/")),
    *(f"/kingdoms/couriers/{name}" for name in ("", "write/", "note/", "new/0/", "all/0/", "marked/0/")),
    "/kingdoms/",
]
NONSENSE = ["-5", "0.5", "", " ", "9" * 17, "9" * 5000, "lots", "1e9", "<b>1</b>", "\0", "²"]


def stored():
    return list(Character.objects.values()), LedgerEntry.objects.count(), NewsItem.objects.count()


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code == 200
    return [query["sql"] for query in captured]


@pytest.mark.parametrize("address", SCREENS)
def test_a_screen_changes_nothing_and_has_help_and_one_choice_a_key(ann, address):
    before = stored()
    page = ann.client.get(address).text
    assert stored() == before
    assert '<path d=""' not in page  # every icon exists
    keys = re.findall(r'data-key="([^"]+)"', page)
    assert len(keys) == len(set(keys))
    assert (
        ann.client.get(re.search(r'href="(/help/kingdoms/[^"]+)"[^>]*data-key="\?"', page)[1]).status_code
        == 200
    )


@pytest.mark.parametrize("address", SCREENS)
def test_a_visitor_is_asked_to_sign_in(realm, client, address):
    assertRedirects(client.get(address), f"/accounts/login/?next={address}")


def test_the_main_menu_keeps_the_manuals_keys(ann):
    labels = re.findall(r"<kbd>(\w)</kbd>(\w+)", ann.look("home").text)
    wanted = "Fight Proving Healers Raid Visit Scores Edit Development Levels Your News Outfitters"
    assert {key + rest for key, rest in labels} >= {
        *wanted.split(),
        "Misc",
        "Graveyard",
        "Quit",
        "Tavern",
        "Couriers",
    }


def test_a_newcomer_makes_a_character_at_the_front_door(realm):
    client = Client()
    client.force_login(User.objects.create_user("Cat"))
    assertRedirects(client.get("/kingdoms/vault/"), "/kingdoms/")
    page = client.post("/kingdoms/", {"do": "create", "handle": "^RRed ^0Cat", "sex": "lord"})
    assertContains(page, 'Lord <bdi class="handle"><span class="ink-r">Red </span>Cat</bdi>')
    assertContains(page, "Leper, level 1")


@pytest.mark.parametrize(
    ("handle", "sentence"),
    [
        ("^GАNN", "is taken"),
        ("Net Manager", "keeps for itself"),
        ("<i>x</i>", "cannot contain"),
        ("", "at least"),
    ],
)
def test_a_bad_handle_is_refused_and_kept_for_mending(ann, handle, sentence):
    client = Client()
    client.force_login(User.objects.create_user("Cat"))
    page = client.post("/kingdoms/", {"do": "create", "handle": handle, "sex": "lady"})
    assertContains(page, sentence)
    assert page.context["handle"] == handle
    assert Character.objects.count() == 1


@pytest.mark.parametrize(
    ("screen", "form", "field"),
    [
        (["vault"], {"do": "deposit"}, "amount"),
        (["vault"], {"do": "withdraw"}, "amount"),
        (["vault"], {"do": "transfer", "to": "bob"}, "amount"),
        (["vault"], {"do": "transfer", "amount": "5"}, "to"),
        (["healers"], {"do": "heal_some"}, "amount"),
        (["healers"], {"do": "buy"}, "amount"),
        (["healers"], {"do": "absent"}, "amount"),
        (["healers"], {}, "do"),
        (["colosseum"], {"do": "challenge"}, "level"),
        (["duels"], {"do": "attack"}, "rival"),
        (["raids"], {"do": "attack"}, "rival"),
        (["room", 1], {"do": "hire"}, "level"),
        (["shelf", "weapon"], {"do": "buy"}, "item"),
        (["shelf", "weapon"], {"do": "sell"}, "slot"),
        (["development"], {"do": "train", "attribute": "agility"}, "amount"),
        (["development"], {"do": "train", "amount": "1"}, "attribute"),
        (["cards", "between"], {"do": "between", "hand": "1"}, "amount"),
        (["cards", "between"], {"do": "between", "amount": "50"}, "hand"),
        (["misc"], {"do": "page_length"}, "amount"),
        (["graveyard"], {"do": "bury"}, "handle"),
    ],
)
def test_nonsense_gets_a_sentence_in_place_and_changes_nothing(ann, bob, screen, form, field):
    ann.becomes(hit_points=5)
    ann.play(casino.deal, CardGame.BETWEEN)
    before = stored()
    for nonsense in NONSENSE:
        page = ann.send(*screen, **form, **{field: nonsense})
        assert re.search(r'class="notice refusal"[^>]*>[A-Z][^<]+\.</p>', page.text), nonsense
        assert not page.redirect_chain
    assert stored() == before


@pytest.mark.parametrize("query", [{"page": "-1"}, {"page": "9" * 30}, {"page": "x"}, {"name": "\0%_"}])
def test_a_mangled_address_still_shows_the_list(ann, bob, query):
    assertContains(ann.look("duels", **query), "Bob")


def test_a_form_sent_twice_acts_once_but_two_forms_act_twice(ann):
    for request_id in ("first", "first", "second"):
        assertContains(ann.send("vault", do="deposit", amount="10", request_id=request_id), "You put")
    assert ann.lord.vault == 20


def test_a_fight_cannot_be_left_or_rerolled_by_reloading(ann):
    ann.play(colosseum.challenge, 10)
    fight = ann.lord.fight
    for screen in ("home", "vault", "healers", "fight"):
        assert ann.look(screen).context["fight"] == fight
    ann.send("vault", do="deposit", amount="all")
    ann.send("colosseum", do="challenge", level="1")
    assert (ann.lord.fight, ann.lord.vault) == (fight, 0)


def test_a_defender_reads_what_happened_until_it_is_put_away(ann, bob):
    ann.becomes(**GIANT)
    ann.play(duels.duel, rival=bob)
    ann.play(fights.finish)
    assertContains(bob.client.get("/"), "Something happened while you were away.")
    page = bob.look("home")
    assertContains(page, "beat you in the Proving Grounds")
    assertNotContains(ann.look("news", "personal"), "beat you")
    assertNotContains(bob.send("home", do="read", newest=page.context["reports"][0].pk), "beat you")
    assertContains(bob.look("news", "personal"), "beat you")


def test_todays_news_is_tomorrows_yesterday(ann):
    pass_days()
    assertNotContains(ann.look("news"), "came to the realm")
    assertContains(ann.look("news", "yesterday"), "came to the realm")


def test_scores_are_live(ann, bob):
    for leader, sessions in ((ann, "1"), (bob, "2")):
        leader.send("development", do="train", attribute="strength", amount=sessions)
        assert ann.look("scores").context["rows"][0]["handle"] == leader.lord.handle


def test_misc_changes_menus_colour_and_page_length(ann):
    ann.send("misc", do="menus", wanted="short")
    ann.send("misc", do="colour", wanted="off")
    ann.send("misc", do="page_length", amount="12")
    page = ann.look("levels")
    assertContains(page, "mono terse")
    assertNotContains(page, "</kbd>roving Grounds")
    assert len(page.context["page"]) == 12


def test_the_casino_quotes_a_stake_before_it_is_bet(ann):
    ann.becomes(hand={"game": "high-low", "number": 1, "cards": [32]})  # a ten: 16 cards are higher
    assertContains(
        ann.look("cards", "high-low", amount="160"), 'Stake 160 to win <span class="gold">350</span>'
    )


def test_no_pages_query_count_grows_with_the_number_of_players(ann, bob):
    def counts():
        return {page: len(queries(partial(ann.client.get, page))) for page in [*SCREENS, "/", "/rankings/"]}

    pass_days()
    bob.play(vault.transfer, 1, rival=ann)
    Visitor("Cat")
    few = counts()
    for number in range(30):
        Visitor(f"Player {'x' * (number % 6)}{'y' * (number // 6)}", level=3).play(
            vault.transfer, 1, rival=ann
        )
    assert counts() == few


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("start", [colosseum.challenge, duels.duel, raids.raid])
def test_a_fight_round_takes_at_most_8_queries(ann, bob, start):
    def fight(move):
        return queries(
            lambda: ann.client.post("/kingdoms/fight/", {"do": move}, headers={"HX-Request": "true"})
        )

    ann.becomes(hit_points=5000, max_hit_points=5000, experience=1399)  # so the win also brings a level
    bob.becomes(vault=50)
    ann.play(start, 2) if start is colosseum.challenge else ann.play(start, rival=bob)
    assert len(fight("attack")) <= 8  # BEGIN and COMMIT included
    deciding = fight("finish")
    assert ann.lord.level == 4
    assert len([sql for sql in deciding if not sql.startswith(("BEGIN", "COMMIT"))]) <= 8
