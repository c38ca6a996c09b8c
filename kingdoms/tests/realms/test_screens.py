import re

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from kingdoms.models import Missive
from kingdoms.rules.estate import Deployment, Objective
from kingdoms.rules.realms import packets, statements
from kingdoms.rules.settings import Settings
from kingdoms.tests.realms.neighbours import Neighbour, endow
from kingdoms.tests.screen_checks import check_nonsense, check_screen, queries
from kingdoms.tests.world import Visitor
from portal.federation.models import Peer, Sent
from portal.live.models import Complaint

BRILL, CAIRN = "b" * 16, "c" * 16
OF_THE_NET = ["", "default/", "scoreboards/", "statistics/", "agents/"]
OF_THE_ESTATE = ["troops/", "troops/weapon/", "troops/body/", "land/", "forecast/"]
OF_A_REALM = [
    f"{name}/?realm={realm}" for name in ("recon", "build", "invade", "spies") for realm in (BRILL, CAIRN)
]
OF_AN_AGENT = [
    f"agents/{BRILL}/{name}"
    for name in ("", "gold/", "fortify/", "develop/", "land/", "arms/cloak/", "troops/body/")
]
MARKUP = "<b>Zed</b>"


def sighting(handle, protected=False):
    return packets.Sighting(handle, 5, "Drover", 1000, protected, False)


@pytest.fixture
def master(ann, brill, cairn):
    """Ann, with an army, and an Agent on Brill that has reported."""
    brill.hosts(ann)
    ann.becomes(gold=50_000, experience=900)
    endow(ann, 150, barracks=5, land=3, food=400)
    brill.sends(packets.Report(master=ann.lord.who, statement=statements.of(ann.lord, Settings())))
    cairn.sends(packets.Recon([sighting("Zed"), sighting("Pip", protected=True), sighting(MARKUP)]))
    cairn.sends(packets.Scoreboard(3, 3000, [sighting(MARKUP)]))
    brill.post(), cairn.post()
    return ann


def invade(player, **changes):
    form = {"realm": CAIRN, "target": "Zed", "amount": "100", "objective": "stores", "days": "0", "via": ""}
    return player.send("invade", do="invade", **form | changes)


def test_every_screen_changes_nothing_and_shows_foreign_names_as_text(master):
    invade(master, days="3")
    invade(master)
    master.send("agent", BRILL, "gold", do="send_gold", amount="5")
    queued = Sent.objects.count()
    for address in (*OF_THE_NET, *OF_THE_ESTATE, *OF_A_REALM, *OF_AN_AGENT):
        check_screen(master, f"/kingdoms/realms/{address}")
        assertNotContains(master.client.get(f"/kingdoms/realms/{address}"), MARKUP)
    assert Sent.objects.count() == queued


def test_an_agents_screens_work_while_its_castle_is_being_built(ann, brill):
    brill.hosts(ann)
    for address in (*OF_THE_NET, "forecast/", *OF_AN_AGENT):
        check_screen(ann, f"/kingdoms/realms/{address}")


def test_a_lone_realm_points_to_the_demo(db):
    alone = Visitor("Ann")
    for address in (*OF_THE_NET, *OF_THE_ESTATE):
        check_screen(alone, f"/kingdoms/realms/{address}")
    for screen in ("realms", "recon", "invade", "build", "spies"):
        assertContains(alone.look(screen), "doorkeep demo")


def test_the_default_realm_is_asked_for_and_then_shown_with_its_recon_date(ann, brill, cairn):
    assertContains(ann.look("realms"), "Choose your default realm")
    assertRedirects(ann.look("invade"), "/kingdoms/realms/default/")
    ann.send("realms", do="default", realm=CAIRN)
    assert re.search(r"Default realm.*Cairn.*recon of day 1", ann.look("troops").text, re.DOTALL)
    assertContains(ann.look("invade"), "a lord of Cairn")


@pytest.mark.parametrize(
    ("screen", "form", "field"),
    [
        *((["troops"], {"do": do}, "amount") for do in ("barracks", "hire")),
        (["troops"], {"do": "deploy", "stores": "1", "castle": "1"}, "land"),
        *((["land"], {"do": do, "to": BRILL}, "amount") for do in ("land", "invest", "rations", "ship")),
        (["land"], {"do": "ship", "amount": "5"}, "to"),
        (["kit", "weapon"], {"do": "buy"}, "item"),
        (["realms"], {"do": "default"}, "realm"),
        (["realms"], {"do": "cancel"}, "plan"),
        *(
            (["agent", BRILL], {"do": do, "attribute": "agility"}, "amount")
            for do in (
                "send_gold",
                "take_gold",
                "experience",
                "barracks",
                "soldiers",
                "train",
                "land",
                "food",
            )
        ),
        (["agent", BRILL], {"do": "monster", "room": "1"}, "level"),
        (["agent", BRILL], {"do": "ship", "amount": "5"}, "to"),
        (["agent_arms", BRILL, "weapon"], {"do": "buy"}, "item"),
        (["spies"], {"do": "spy", "realm": CAIRN, "target": "Zed"}, "grade"),
        *(
            (["invade"], {"do": "invade", "realm": CAIRN, "target": "Zed"} | rest, field)
            for field, rest in (
                ("amount", {"objective": "land", "days": "0"}),
                ("days", {"objective": "land", "amount": "5"}),
                ("objective", {"amount": "5", "days": "0"}),
            )
        ),
    ],
)
def test_nonsense_gets_a_sentence_and_sends_nothing(master, screen, form, field):
    queued = Sent.objects.count()
    check_nonsense(master, screen, form, field)
    assert Sent.objects.count() == queued


@pytest.mark.parametrize(
    ("form", "kind", "expected"),
    [
        ({"do": "query"}, packets.Query, {"quiet": False}),
        ({"do": "take_gold", "amount": "all"}, packets.Recall, {"amount": None}),
        ({"do": "monster", "room": "9", "level": "10"}, packets.Monster, {"room": 9, "gold": 4000}),
        ({"do": "train", "attribute": "agility", "amount": "3"}, packets.Train, {"sessions": 3}),
        ({"do": "land", "amount": "2"}, packets.BuyLand, {"units": 2}),
        ({"do": "invest", "amount": "7"}, packets.Invest, {"points": 7}),
        ({"do": "rations", "amount": "0"}, packets.Ration, {"packs": 0}),
        (
            {"do": "deploy", "land": "1", "stores": "2%", "castle": "3"},
            packets.Deploy,
            {"deployment": Deployment(1, 2, 3)},
        ),
    ],
)
def test_each_form_of_an_agents_pages_sends_its_order(master, brill, form, kind, expected):
    master.send("agent", BRILL, **form)
    order = brill.gets(kind)
    assert {name: getattr(order, name) for name in expected} == expected


def test_more_soldiers_than_the_agent_has_beds_for_must_be_sent_twice(master, brill):
    endow(master, 400)
    page = master.send("agent", BRILL, "fortify", do="soldiers", amount="all")
    assertContains(page, "last reported 350 free beds")
    assert brill.post() == []
    insists = re.search(r'name="insists" value="(\d+)"', page.text)[1]
    master.send("agent", BRILL, "fortify", do="soldiers", amount="all", insists=insists)
    assert brill.gets(packets.Convoy).goods.troop.soldiers == 400


def test_an_order_sent_twice_goes_once(master, brill):
    for _ in range(2):
        master.send("agent", BRILL, "gold", do="send_gold", amount="2k", request_id="twice")
    assert (brill.gets(packets.Convoy).goods.gold, master.row.gold) == (2000, 48_000)


def test_building_warns_of_a_realm_that_cannot_be_visited_and_sends_no_plain_password(master, cairn):
    assertContains(master.look("build", realm=CAIRN), "will not be able to visit")
    form = {"do": "build", "realm": CAIRN, "name": "Wren", "sex": "lady", "password": "turnips-by-day"}
    assertContains(master.send("build", **form, again="turnips-by-night"), "The two passwords differ.")
    assertContains(master.send("build", **form | {"password": "abc"}, again="abc"), "too short")
    master.send("build", **form, again="turnips-by-day")
    assert "turnips" not in cairn.gets(packets.Charter).password
    assert master.row.gold == 40_000

    Peer.objects.filter(realm_id=BRILL).update(address="https://brill.test")
    assertNotContains(Visitor("Bob").look("build", realm=BRILL), "will not be able to visit")


def test_a_lord_whom_the_recon_shows_protected_cannot_be_invaded(master):
    assertContains(invade(master, target="pip"), "Pip is under Realm Protection")
    assert master.lord.estate.troop.soldiers == 150


def test_the_map_shows_armies_plans_and_orders_and_cancels_a_plan(master, cairn):
    invade(master)
    invade(master, days="3", amount="50", objective="land")
    master.send("agent", BRILL, "gold", do="send_gold", amount="1,234")
    page = " ".join(master.look("realms").text.split())
    for shown in ("100 soldiers against the stores", "Marches on day 4", "convoy, with 1,234 gold,", "Owl"):
        assert shown in page
    master.send("realms", do="cancel", plan=re.search(r'name="plan" value="([^"]+)"', page)[1])
    assert (master.lord.estate.plans, cairn.gets(packets.Army).objective) == ([], Objective.STORES)


def test_the_forecast_adds_up_tonight(master):
    """3 units bear 900, and 150 soldiers eat 750 of the 1,300."""
    figures = re.findall(r"<b[^>]*>([^<]+)</b>(in store|harvest|eaten|left)", master.look("forecast").text)
    assert [figure for figure, _ in figures] == ["400", "+900", "−750", "550"]


def test_no_page_asks_more_of_the_database_for_a_larger_net(master):
    def counts():
        pages = [f"/kingdoms/realms/{each}" for each in (*OF_THE_NET, *OF_A_REALM, *OF_AN_AGENT)]
        return [len(queries(lambda page=page: master.client.get(page))) for page in pages]

    few = counts()
    for letter in "def":
        Neighbour(f"Realm {letter}", letter * 16)
    assert counts() == few


class TestMail:
    @pytest.fixture
    def forwarded(self, master, brill):
        brill.sends(packets.Forward(master=master.lord.who, name="Zed", realm=CAIRN, text="Shall we?"))
        return Missive.objects.last().pk

    def test_a_forwarded_missive_is_tagged_and_a_direct_reply_warns(self, master, forwarded):
        page = master.look("read", "new", 0)
        assertContains(page, "Forwarded by your Agent on Brill")
        assertContains(page, "will show them whose Agent it is")

    def test_the_reply_goes_through_the_agent_or_directly(self, master, forwarded, brill, cairn):
        master.send("read", "new", 0, do="reply_by_agent", missive=forwarded, text="Yes")
        dictation = brill.gets(packets.Dictation)
        assert (dictation.realm, dictation.to, dictation.text, cairn.post()) == (CAIRN, "Zed", "Yes", [])
        master.send("read", "new", 0, do="reply", missive=forwarded, text="It is I")
        assert (cairn.gets(packets.Missive).name, brill.post()) == ("Ann", [])

    def test_the_signature_stays_chosen_for_the_next_missive(self, master, brill):
        page = master.send("write", do="send", to="All", realm="", via=BRILL, text="Hear ye")
        assert brill.gets(packets.Dictation).to == ""
        assertContains(page, f'value="{BRILL}" selected>Owl')

    def test_a_block_or_a_report_falls_on_the_stranger_and_not_on_a_namesake(self, master, forwarded):
        Visitor("Zed").send("write", do="send", to="Ann", text="Only me")
        master.send("read", "new", 0, do="report", missive=forwarded)
        master.send("read", "new", 0, do="block", missive=forwarded)
        assert Complaint.objects.values_list("name", "accused").get() == ("Zed @ Cairn", None)
        assertContains(master.look("read", "all", 0), "Only me")
        master.client.post("/blocks/", {"unblock": "Zed @ Cairn"})
        assertContains(master.look("read", "all", 0), "Shall we?")


class TestVisiting:
    def test_what_is_done_on_a_visit_is_reported_home(self, fox, brill):
        fox.send("vault", do="deposit", amount="50")
        assert brill.gets(packets.Report).statement.vault == 50

    def test_name_and_password_give_control_of_the_agent_and_no_more(self, fox, cairn):
        fox.client = Client()
        fox.client.post("/accounts/login/", {"username": "fox", "password": "turnip"})
        assertContains(fox.look("home"), "hands you the keys")
        fox.send("vault", do="deposit", amount="50")
        assert fox.row.vault == 50
        fox.becomes(gold=10_000)
        form = {"realm": CAIRN, "name": "Cub", "sex": "lord", "password": "turnips-by-day"}
        assertContains(fox.send("build", do="build", again="turnips-by-day", **form), "no other")
        assert cairn.gets_all(packets.Charter) == []

    def test_the_way_out_bears_a_ticket_only_to_a_realm_with_an_address(self, master):
        assertContains(master.look("set_out", BRILL), "cannot be visited")
        Peer.objects.filter(realm_id=BRILL).update(address="https://brill.test")
        way_out = master.client.get(f"/kingdoms/realms/agents/{BRILL}/visit/")
        assert way_out.url.startswith("https://brill.test/kingdoms/visit/?ticket=")

    def test_a_bad_ticket_signs_nobody_in_and_nobody_out(self, ann, brill):
        assertContains(Client().get("/kingdoms/visit/?ticket=%00x"), "not a ticket", status_code=403)
        assertContains(ann.look("visit", ticket="x"), "will sign that account out")
        assert ann.send("visit", ticket="x").status_code == 403
        assertContains(ann.look("home"), "The great hall")
