import re
from functools import partial

import msgspec
import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from kingdoms.actions.data import DATA
from kingdoms.models import Character
from kingdoms.rules import casino, colosseum, couriers, duels, fights, raids, rooms, townsfolk, trade, vault
from kingdoms.rules.lord import CardGame, Terms
from kingdoms.tests.screen_checks import NONSENSE, check_nonsense, check_screen, queries, stored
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
    *(f"/kingdoms/{name}/" for name in ("graveyard", "quit", "hall-of-fame")),
    *(f"/kingdoms/tavern/{name}" for name in ("", "bar/", "book/", "townsfolk/", "corridor/")),
    *(f"/kingdoms/couriers/{name}" for name in ("", "write/", "note/", "new/0/", "all/0/", "marked/0/")),
    "/kingdoms/",
]
ROOM_SCREENS = [f"/kingdoms/tavern/room/{name}" for name in ("", "examine/", "trade/")]


def offer_gold(proposer, partner):
    proposer.play(trade.make_offer, Terms({}, {}, 5, 0), rival=partner)


@pytest.mark.parametrize("address", SCREENS)
def test_a_screen_changes_nothing_and_has_help_and_one_choice_a_key(ann, address):
    check_screen(ann, address)


@pytest.mark.parametrize("address", ROOM_SCREENS)
def test_so_does_a_screen_in_a_room_with_an_offer_each_way(ann, bob, address):
    for each in (ann, bob):
        each.becomes(gear={gear.slot: key for key, gear in DATA.content.gear.items()})
        each.goes_upstairs()
    offer_gold(ann, bob)
    offer_gold(bob, ann)
    check_screen(ann, address)


@pytest.mark.parametrize("address", ROOM_SCREENS)
def test_so_does_a_screen_in_a_room_with_offers_from_two_lords(ann, bob, cat, address):
    for each in (ann, bob, cat):
        each.goes_upstairs()
    offer_gold(bob, ann)
    offer_gold(cat, ann)
    check_screen(ann, address)


def test_so_do_the_doors_the_townsfolk_a_missive_and_a_bed(ann, bob):
    bob.play(couriers.send, "Hail", False, rival=ann)
    bob.play(vault.transfer, 1, rival=ann)
    bob.goes_upstairs()
    ann.play(rooms.pay_for_room)
    people = [f"tavern/townsfolk/{key}/" for key in DATA.content.townsfolk]
    for address in (
        "",
        "couriers/new/0/",
        "couriers/note/?to=Bob",
        "tavern/corridor/",
        "tavern/corridor/7/",
        "tavern/corridor/8/",
        *people,
    ):
        check_screen(ann, f"/kingdoms/{address}")
    bob.play(rooms.sleep)
    check_screen(bob, "/kingdoms/")


@pytest.mark.parametrize("address", [*SCREENS, *ROOM_SCREENS, "/kingdoms/tavern/corridor/7/"])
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
        (["bar"], {"do": "order"}, "drink"),
        (["townsperson", townsfolk.who_is_in(1, DATA.content)[0]], {"do": "approach"}, "approach"),
        (["book"], {"do": "report"}, "entry"),
        (["corridor"], {}, "do"),
        (["write"], {"do": "send", "text": "Hail"}, "to"),
        (["home"], {"do": "read_missives"}, "newest"),
        *(
            (["read", "all", 0], {"do": do, "text": "Hail"}, "missive")
            for do in ("next", "stop", "reply", "mark", "unmark", "block", "report")
        ),
    ],
)
def test_nonsense_gets_a_sentence_in_place_and_changes_nothing(ann, bob, screen, form, field):
    ann.becomes(hit_points=5)
    ann.play(casino.deal, CardGame.BETWEEN)
    check_nonsense(ann, screen, form, field)


@pytest.mark.parametrize(
    ("do", "field"),
    [
        ("accept", "from"),
        ("accept", "offer"),
        ("reject", "from"),
        ("reject", "offer"),
        ("make", "to"),
        ("make", "terms"),
    ],
)
def test_so_does_nonsense_in_a_room(ann, bob, do, field):
    ann.goes_upstairs()
    bob.goes_upstairs()
    offer_gold(bob, ann)
    terms = msgspec.json.encode(Terms({}, {}, 5, 0)).decode()
    form = {"do": do, "from": bob.public_id, "offer": "1", "to": bob.public_id, "terms": terms}
    del form[field]
    check_nonsense(ann, ["trade"], form, field)


@pytest.mark.parametrize(
    ("screen", "field"),
    [
        ("write", "to"),
        ("note", "to"),
        ("note", "who"),
        ("book", "page"),
        *(("trade", field) for field in ("slots", "side", "request", "offer")),
    ],
)
def test_nonsense_in_an_address_shows_the_screen_and_changes_nothing(ann, bob, screen, field):
    if screen == "trade":
        ann.goes_upstairs()
        bob.goes_upstairs()
    before = stored()
    for nonsense in NONSENSE:
        assertNotContains(ann.look(screen, **{field: nonsense}), "<b>1")
    assert stored() == before


@pytest.mark.parametrize(
    "address", ["couriers/old/0/", "tavern/townsfolk/nobody/", "tavern/corridor/0/", "tavern/corridor/21/"]
)
def test_a_place_that_does_not_exist_is_not_found(ann, address):
    ann.play(rooms.pay_for_room)
    assert ann.client.get(f"/kingdoms/{address}").status_code == 404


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


def test_lords_with_equal_scores_are_each_told_the_number_of_their_own_row(ann, bob):
    for player in (ann, bob):
        page = player.look("scores").context
        assert [row["rank"] for row in page["rows"] if row["mine"]] == [page["my_rank"]]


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


def test_a_card_table_warns_of_a_hand_left_open_at_the_other(ann):
    hand = {"game": "high-low", "number": 1, "cards": [32]}
    ann.becomes(hand=hand)
    page = ann.look("cards", "between")
    assertContains(page, "You have a hand open at High or Low.")
    assertContains(page, 'href="/kingdoms/casino/high-low/"')
    ann.becomes(hand=hand | {"drawn": 3})
    assertNotContains(ann.look("cards", "between"), "You have a hand open")


def test_no_pages_query_count_grows_with_the_number_of_players(ann, bob):
    def counts():
        return {page: len(queries(partial(ann.client.get, page))) for page in [*SCREENS, "/", "/rankings/"]}

    def joins(player):
        player.play(vault.transfer, 1, rival=ann)
        player.play(couriers.send, "Hail", False, rival=ann)
        player.send("book", do="sign", text="I was here")
        player.opens_a_tab(place="the Tavern")

    pass_days()
    joins(bob)
    joins(Visitor("Cat", level=3))
    few = counts()
    for number in range(30):
        joins(Visitor(f"Player {'x' * (number % 6)}{'y' * (number // 6)}", level=3))
    assert counts() == few


def test_no_room_screens_query_count_grows_with_the_company(ann, bob):
    def counts_with(*newcomers):
        for each in newcomers:
            each.goes_upstairs()
            each.says("kingdoms-room.7", "Hail")
            offer_gold(each, ann)
        pages = [*ROOM_SCREENS, *(f"{page}{bob.public_id}/" for page in ROOM_SCREENS[1:])]
        return {page: len(queries(partial(ann.client.get, page))) for page in pages}

    ann.goes_upstairs()
    assert counts_with(bob) == counts_with(*(Visitor(name, level=3) for name in ("Cat", "Dan", "Eve")))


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
