"""The states from which the tour sets out. Each is made from the standing world, and undone afterwards."""

from collections.abc import Callable

from django.urls import reverse

from bench._lords import order, seated
from bench.drills._inputs import echo, world
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.filling import submissions
from bench.drills._inputs.tour import Scene
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.models import Character, Missive
from kingdoms.rules import casino, raids, rooms, trade
from kingdoms.rules.estate import Goods, Who
from kingdoms.rules.lord import Standing
from kingdoms.rules.realms import mail
from kingdoms.rules.realms.packets import Legacy
from portal.accounts.actions import issue_recovery_code, set_banned
from portal.accounts.models import User
from portal.accounts.sanctions import mute
from portal.alerts.models import Subscription
from portal.challenge.models import Result
from portal.core.models import Realm, SignUp, SignUpCode
from portal.core.receipts import new_request_id
from portal.federation import coordination, membership
from portal.federation.protocol.wire import encode
from portal.live.models import Message
from portal.matches.actions import tables
from portal.matches.game import all_games
from portal.matches.models import Match
from portal.sysop.actions import setup_token

STRANGER = Caller("a stranger")


def unclaimed() -> Scene:
    return Scene(STRANGER, [reverse("sysop:setup", args=[setup_token()])], "/sysop/")


def stranger() -> Scene:
    own = Subscription.objects.get()
    secret = [reverse("alerts:feed", args=[own.feed_key]), reverse("alerts:mailbox", args=[own.email_key])]
    return Scene(STRANGER, ["/", "/healthz", "/broadcast/", *secret], "/")


def returning() -> Scene:
    code = issue_recovery_code(User.objects.get(username="Ann"))
    return Scene(STRANGER, ["/accounts/login/"], "/accounts/", {"username": "Ann", "code": code})


def player() -> Scene:
    parts = ("menu/", "export/", "replay/", "replay/0/", "turn/1/")
    matches = [each.address + part for each in Match.objects.filter(challenge_day=None) for part in parts]
    return Scene(
        Caller.of("Ann"),
        [
            "/",
            _said(),
            f"{Result.objects.earliest('pk').board_address}placing/",
            "/accounts/preview/?text=a",
            *matches,
        ],
        "/",
    )


def sysop() -> Scene:
    return Scene(Caller.of("Morgan"), ["/sysop/"], "/sysop/", {"art": world.ART})


def newcomer() -> Scene:
    return Scene(Caller.of("Nat"), ["/kingdoms/"], "/kingdoms/")


def invited() -> Scene:
    Realm.objects.update(sign_up=SignUp.INVITE)
    return Scene(STRANGER, ["/accounts/signup/"], "/accounts/", {"invitation": SignUpCode.objects.get().code})


def upstairs() -> Scene:
    """Bob has made Ann an offer."""
    for handle, rule in (("Ann", rooms.take_room), ("Bob", rooms.knock)):
        order(handle, rooms.pay_for_room)
        _move(handle, rule, 7, "turnip", room=7)
    ann, bob = (Character.objects.get(handle=each).as_lord() for each in ("Ann", "Bob"))
    _move("Bob", trade.make_offer, trade.draw_up(bob, ann, [], 5, 0), rival=ann.public_id)
    deal = reverse("kingdoms:trade", args=[bob.public_id]) + "?slots=weapon&offer=5&request=7"
    return Scene(Caller.of("Ann"), [deal, "/kingdoms/"], "/kingdoms/")


def at_a_door() -> Scene:
    upstairs()
    order("Cat", rooms.pay_for_room)
    return Scene(Caller.of("Cat"), [reverse("kingdoms:room_door", args=[7])], "/kingdoms/tavern/corridor/")


def sleeping() -> Scene:
    upstairs()
    order("Bob", rooms.sleep)
    return Scene(Caller.of("Bob"), ["/kingdoms/"])


def robbing() -> Scene:
    """Cat raids the castle of Bob, who sleeps at the tavern."""
    sleeping()
    _move("Cat", raids.raid, rival=Character.objects.get(handle="Bob").public_id)
    return Scene(Caller.of("Cat"), ["/kingdoms/"])


def homebound() -> Scene:
    """Bob has no castle abroad, and has chosen no realm."""
    site = f"/kingdoms/realms/build/?realm={next(iter(echo.NEIGHBOURS))}"
    return Scene(Caller.of("Bob"), ["/kingdoms/realms/", site])


def victorious() -> Scene:
    """Cat, who is hurt, has just felled a monster."""
    with seated("Cat") as turn:
        turn.lord.strength = turn.lord.agility = 5000
        turn.lord.hit_points -= 5
    page = (cat := Caller.of("Cat")).get("/kingdoms/colosseum/")
    for deed in ("challenge", *["attack"] * 9):
        if form := next((each for each in submissions(page, {}) if each.values.get("do") == deed), None):
            page = form.send(form.values)
    return Scene(cat, ["/kingdoms/fight/"])


def at_cards() -> Scene:
    game = next(each for each, calls in casino.CALLS.items() if casino.Call.BETWEEN in calls)
    order("Cat", casino.deal, game)
    return Scene(Caller.of("Cat"), [reverse("kingdoms:cards", args=[game.value])])


def forwarded() -> Scene:
    """Somebody abroad has written to Ann's Agent."""
    order("Cat", mail.post, next(iter(echo.NEIGHBOURS)), "Owl", "Whose gold is it?")
    echo.echo_all()
    page = reverse("kingdoms:read", args=["all", Missive.objects.exclude(via="").latest("pk").pk - 1])
    return Scene(Caller.of("Ann"), [page], page)


def retired() -> Scene:
    with seated("Cat") as turn:
        turn.lord.standing = Standing.RETIRED
    return Scene(Caller.of("Cat"), ["/kingdoms/"])


def visiting() -> Scene:
    return Scene(Caller.of("Cat"), ["/kingdoms/visit/?ticket=a"])


def agent() -> Scene:
    return Scene(Caller.of("Owl"), ["/kingdoms/realms/", "/accounts/"], "/kingdoms/realms/")


def keeping_order() -> Scene:
    """Cat is muted and banned, and a packet waits for tomorrow's cap."""
    mute(cat := User.objects.get(username="Cat"), "Shouting", None)
    set_banned(cat, True)
    brill = next(iter(echo.NEIGHBOURS.values()))
    who = Who("0" * 16, 1)
    brill.sends(
        brill.packet("kingdoms.legacy", encode(Legacy(agent=who, master=who, goods=Goods(gold=10**12))))
    )
    accounts = [
        reverse("sysop:account", args=[each.pk])
        for each in User.objects.filter(username__in=("Cat", "Mod", "Owl"))
    ]
    return Scene(
        Caller.of("Morgan"),
        [_said(), Result.objects.earliest("pk").board_address, *accounts, "/sysop/net/"],
        "/sysop/net/lists/",
    )


def waiting() -> Scene:
    """Ann and Bob have each opened a table in every game that has company."""
    addresses = []
    for game in all_games():
        engine = game.fresh_engine()
        wider = ({name: value} for name, choice in engine.choices().items() for value in choice.values)
        options = next(
            (each for each in ({}, *wider) if len(engine.seats(engine.read_options(each))) > 1), None
        )
        for host in User.objects.filter(username__in=("Ann", "Bob")) if options is not None else ():
            addresses.append(
                tables.create(game, host, tables.Wishes(options or {}, tables.Company.ANYONE)).address
            )
    return Scene(Caller.of("Ann"), addresses)


def alone() -> Scene:
    membership.abandon()
    return Scene(Caller.of("Morgan"), ["/sysop/net/"], "/sysop/net/")


def member() -> Scene:
    coordination.hand_over(next(iter(echo.NEIGHBOURS)))
    return Scene(Caller.of("Morgan"), ["/sysop/net/"], "/sysop/net/")


def _said() -> str:
    return reverse("live:message", args=[Message.objects.get(channel="wall").public_id])


def _move(handle: str, rule: Callable[..., None], *arguments: object, rival: str = "", room: int = 0) -> None:
    actor = Actor("id", Character.objects.get(handle=handle).pk)
    perform(Order(Realm.current(), actor, new_request_id(), rival, room), rule, *arguments)


STANDING = (stranger, player, sysop)  # these change nothing, so their pages can be opened at any time
OTHERS = (
    returning,
    newcomer,
    invited,
    upstairs,
    at_a_door,
    sleeping,
    robbing,
    homebound,
    victorious,
    at_cards,
    forwarded,
    retired,
    visiting,
    agent,
    keeping_order,
    waiting,
    alone,
    member,
)
