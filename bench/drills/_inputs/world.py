"""The realm on which every group starts: the hub of a net, with people who have things of their own."""

from django.conf import global_settings, settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction

from bench._lords import PASSWORD_HASH, order, seated
from bench.drills._inputs import aftermath, echo
from bench.drills._inputs.filling import ADDRESS, PASSWORD
from kingdoms.actions.characters import create_character
from kingdoms.actions.data import DATA
from kingdoms.actions.realms import recons
from kingdoms.rules import gold, outfitters
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Goods, Troop
from kingdoms.rules.realms import castles, goods, mail, orders
from portal.accounts.models import User
from portal.alerts.feed import set_feed
from portal.alerts.mail import subscribe
from portal.challenge import playing
from portal.challenge import tasks as challenge
from portal.challenge.contests import contested
from portal.core.models import Realm
from portal.core.receipts import new_request_id
from portal.doors.registry import open_realm
from portal.federation import membership
from portal.federation.addresses import Policy
from portal.live import moderation, notes, topics
from portal.live.models import Message
from portal.matches.actions import saves, seats, tables
from portal.matches.game import Game, all_games
from portal.sysop.actions import configure_realm
from portal.sysop.board import actions as board
from portal.sysop.board.ansi.picture import draw
from portal.tests.sysop.board.art import sauce

ART: bytes = b"\x1b[2J\x1b[1;33;44m\xdb\xb2 Welcome\r\n\x1b[5C\x1b[0;5;31m\xc4\xc4\x1b[K\r\n" + sauce(
    comments=[b"Hi"]
)
FORTUNE = Goods(gold=10**7, food=10**5, barracks=30, troop=Troop(2000, {"boar-spear": 1000}))
LEVEL = 12


def found_realm() -> None:
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://localhost"
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    settings.PASSWORD_HASHERS, PBKDF2PasswordHasher.iterations = global_settings.PASSWORD_HASHERS, 1
    realm = Realm.current()
    DATA.store_settings(realm, {"computer_lords": 0, "peace_days": 1})
    configure_realm({"name": "Avalon", "door_settings": realm.door_settings})
    open_realm()


@transaction.atomic
def populate() -> None:
    """Ann has castles on two of three neighbours. Morgan is the sysop, Mod moderates, and Nat is new."""
    sysop = User.objects.create_superuser("Morgan", PASSWORD)
    ann, bob, *_ = (User.objects.create_user(each, PASSWORD) for each in ("Ann", "Bob", "Cat", "Mod", "Nat"))
    User.objects.filter(username="Mod").update(is_moderator=True)
    for handle in ("Ann", "Bob", "Cat"):
        _ennoble(handle)
    _link_up()
    _talk(ann, bob)
    _furnish(sysop, ann)
    for game in all_games():
        _set_tables(game, ann)
    _enter_challenge(ann, bob)


def _ennoble(handle: str) -> None:
    create_character(Realm.current(), User.objects.get(username=handle), handle, Sex.LADY, new_request_id())
    with seated(handle) as turn:
        goods.give(turn, Goods(experience=turn.content.ladder[LEVEL].experience - 1000), "drill")
        goods.give(turn, FORTUNE, "drill")
        gold.shift(turn, gold.vault(turn.lord), gold.hand(turn.lord), FORTUNE.gold // 2, "withdrawal")
        outfitters.buy(turn, "morning-star" if handle == "Ann" else "kite-shield")


def _link_up() -> None:
    membership.found("The Ring", ADDRESS, Policy(allow_private=True), checked=False)
    brill, cairn, _ = map(echo.Neighbour, ("Brill", "Cairn", "Dunmow"))
    for _ in range(2):
        aftermath.pass_night()
    recons.ask_new_neighbours(Realm.current())
    echo.echo_all()
    for neighbour, name in ((brill, "Owl"), (cairn, "Fox")):
        order("Ann", castles.build, neighbour.id, name, Sex.LORD, PASSWORD_HASH)
        for rule, amount in (
            (orders.send_gold, 500_000),
            (orders.send_barracks, 5),
            (orders.send_soldiers, 300),
        ):
            order("Ann", rule, neighbour.id, amount)
    order("Bob", mail.post, brill.id, "Ann", "Greetings from abroad.")
    with seated("Ann") as turn:
        turn.lord.preferences.default_realm = brill.id
        turn.lord.hit_points -= 15  # so that there is something to heal
    echo.echo_all()


def _talk(ann: User, bob: User) -> None:
    for channel, to in (("wall", ""), ("kingdoms-tavern", ""), (notes.inbox(bob.pk), "Ann")):
        topics.say(topics.Speech(bob, channel, "Good morning", to), new_request_id())
    said = Message.objects.get(channel="wall")
    moderation.report(ann, said.name, said.text, "the wall", "Too cheerful", source=said.public_id)
    moderation.block(ann, "Mod")


def _furnish(sysop: User, ann: User) -> None:
    board.post_bulletin(sysop, "Welcome", "Mind the step.")
    board.hang_welcome(sysop, draw(ART, False), "A greeting")
    board.invite(sysop, "For friends", 5, 14)
    board.broadcast(sysop, "Tea at five.", 60)
    set_feed(ann, True)
    subscribe(ann, "ann@realm.invalid")


def _enter_challenge(ann: User, bob: User) -> None:
    """Both have given up one try, and the neighbours' players have too. Ann is in the middle of another."""
    first, second, *_ = contested()
    for user in (ann, bob):
        seats.resign(playing.begin(first, user).match.public_id, user)  # type: ignore[union-attr]
    playing.begin(second, ann)
    for _ in range(3):
        challenge.sweep()
        echo.echo_all()


def _set_tables(game: Game, ann: User) -> None:
    """Ann has one game under way and one over."""
    wishes = tables.Wishes(game.rulebook.small_options)
    playing = tables.create(game, ann, wishes)
    if game.save_slots:
        saves.save(playing.public_id, ann, 1, "Before dawn")
    seats.resign(tables.create(game, ann, wishes).public_id, ann)
