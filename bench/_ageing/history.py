"""Gives a realm a past of so many busy days."""

from django.db import connection, transaction
from django.db.models import F, OuterRef, Subquery

from bench._ageing import busy_day, old_matches
from bench._ageing.busy_day import LONGEST_PAGE, TODAY
from bench._ageing.cast import PLAYER
from bench._ageing.pouring import Crowd, Flow, last_id, pour
from bench._townspeople import settle
from kingdoms.actions.talk import COMMON_ROOM
from kingdoms.models import BookEntry, Character, LedgerEntry, Missive, NewsItem
from kingdoms.rules.lord import Standing
from portal.api import Realm, User
from portal.backup.models import Rota
from portal.federation.models import Peer, Received, Sent
from portal.live.models import Channel, Complaint, Message
from portal.nightly.models import NightlyRun
from portal.nightly.pruning import CHAT_LIFE
from portal.sysop.dashboard.calls import DAYS_KEPT
from portal.sysop.models import Call, Deed

WORDS = "The turnips are in, the road is open, and I shall be at the tavern by nine if the wolves allow."
UNREAD = 50  # of each kind, counting other people's


def live_through(days: int) -> None:
    for pragma in ("journal_mode=OFF", "synchronous=OFF", "foreign_keys=OFF", "cache_size=-500000"):
        connection.cursor().execute(f"PRAGMA {pragma}")
    with transaction.atomic():
        Realm.objects.update(day=TODAY)
        Rota.objects.update(day=TODAY)
        Character.objects.update(played_on=TODAY)
        users, lords = _crowds(gone=busy_day.NEWCOMERS_A_YEAR * (days // 365))
        _ledger(Flow(days, busy_day.LEDGER_ROWS), lords)
        _kingdoms_words(days, lords)
        _messages(days, users)
        old_matches.play(days, users)
        _packets(Flow(days, busy_day.PACKETS))
        _sysops_records(max(days, LONGEST_PAGE), users)


def _crowds(gone: int) -> tuple[Crowd, Crowd]:
    own = Character.objects.get(handle=PLAYER)
    firsts = [last_id(each) - busy_day.ACTIVE_PLAYERS + 1 for each in (User, Character)]
    if gone:
        settle(gone, Standing.RETIRED, sleepers=0)
    return Crowd(own.user_id or 0, firsts[0], gone), Crowd(own.pk, firsts[1], gone)


def _ledger(flow: Flow, lords: Crowd) -> None:
    """Each second row undoes the one before, so the books balance. One pair in 50 is between lords."""
    lord = flow.anyone(lords, "n / 2")
    other = f"iif(n / 2 % 50 = 1, {flow.other(lords, 'n / 2 + 1')}, NULL)"
    pour(
        LedgerEntry(payer_pocket="hand", payee_pocket="hand", reason="spoils"),
        flow.count,
        payer_id=f"iif(n % 2, {lord}, {other})",
        payee_id=f"iif(n % 2, {other}, {lord})",
        amount="1 + n / 2 % 997",
        day=flow.day,
    )


def _kingdoms_words(days: int, lords: Crowd) -> None:
    flow = Flow(days, busy_day.NEWS_ITEMS)
    reader = f"iif(n % 2, {flow.anyone(lords, 'n / 2')}, NULL)"
    pour(NewsItem(text=WORDS), flow.count, reader_id=reader, day=flow.day)
    flow = Flow(days, busy_day.MISSIVES)
    pour(
        Missive(season=1, name="Yeoman", text=WORDS),
        flow.count,
        sender_id=flow.anyone(lords, "n + 3"),
        recipient_id=f"iif(n % 10 = 5, NULL, {flow.anyone(lords)})",
        marked="n % 500 = 0",
        day=flow.day,
    )
    flow = Flow(days, busy_day.BOOK_ENTRIES)
    pour(BookEntry(text=WORDS), flow.count, writer_id=flow.anyone(lords), day=flow.day)
    Character.objects.update(reports_read=last_id(NewsItem) - UNREAD, missives_read=last_id(Missive) - UNREAD)


def _messages(days: int, users: Crowd) -> None:
    """They are all dated so lately that the night prunes none."""
    chat, inboxes = Flow(days, busy_day.CHAT_LINES), Flow(days, busy_day.INBOX_MESSAGES)
    kinds = (
        (chat, f"iif(n % 2, 'wall', '{COMMON_ROOM}')", "'line'"),
        (
            inboxes,
            f"'you.' || {inboxes.anyone(users)}",
            "iif(n % 3 = 2, 'notice', iif(n % 3, 'sent', 'note'))",
        ),
    )
    for flow, channel, kind in kinds:
        first = last_id(Message) + 1
        pour(
            Message(name="Yeoman", spelling="yeoman", text=WORDS),
            flow.count,
            channel_id=channel,
            number=f"{first} + n",
            public_id=f"printf('%016x', {first} + n)",
            kind=kind,
            author_id=flow.anyone(users, "n + 3"),
            at=flow.at(within_days=CHAT_LIFE.days - 2),
        )
    names = Message.objects.values_list("channel", flat=True).distinct()
    Channel.objects.bulk_create((Channel(name=name) for name in names), ignore_conflicts=True)
    last = Message.objects.filter(channel=OuterRef("pk")).order_by("-number").values("number")[:1]
    Channel.objects.filter(name__in=names).update(last_number=Subquery(last))
    Channel.objects.filter(last_number__gt=UNREAD).update(read_number=F("last_number") - UNREAD)


def _packets(flow: Flow) -> None:
    """A page of them have bounced, and one in 100 of the rest."""
    has_bounced = f"n < {LONGEST_PAGE} OR n % 100 = 0"
    peer = Peer.objects.get()
    both = {"peer": peer, "season": 1, "type": "kingdoms.mail", "body": WORDS.encode(), "made_at": 0}
    numbers = {"packet_id": "printf('%032x', n)", "sequence": "n + 1"}
    Sent.objects.all().delete()
    pour(
        Sent(acknowledged=True, **both), flow.count, fate=f"iif({has_bounced}, 'bounced', 'open')", **numbers
    )
    outcome = f"iif({has_bounced}, 'bounced', 'applied')"
    pour(Received(**both), flow.count, outcome=outcome, tried_on=flow.day, **numbers)


def _sysops_records(days: int, users: Crowd) -> None:
    flow = Flow(days, busy_day.DEEDS)
    pour(Deed(doer=PLAYER, words=WORDS), flow.count, at=flow.at())
    flow = Flow(days, busy_day.COMPLAINTS)
    people = {"reporter_id": flow.other(users), "accused_id": flow.anyone(users, "n + 1")}
    closed = f"iif(n < {flow.count - 5}, {flow.at()}, NULL)"
    pour(Complaint(name="Yeoman", text=WORDS), flow.count, at=flow.at(), closed_at=closed, **people)
    flow = Flow(days, 1)
    pour(NightlyRun(door="kingdoms"), days, day=flow.day, due_at=flow.at(), finished_at=flow.at())
    flow = Flow(DAYS_KEPT - 1, busy_day.CALLS)  # on both realms, to fill the dashboard's charts
    door = "iif(n % 3 = 2, 'spiders', iif(n % 3, 'kingdoms', ''))"
    pour(Call(), flow.count, date=flow.date, user_id=f"{users.first} + n % {flow.a_day} / 3", door=door)
