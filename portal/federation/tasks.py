from celery import shared_task

from portal.federation import adoption, calls, held, petitions, pings
from portal.federation.books import PeerBooks
from portal.federation.models import Net, Peer
from portal.federation.protocol.books import Fate
from portal.federation.protocol.link import Standing


@shared_task
def route() -> None:
    calls.route()


@shared_task
def keep_up() -> None:
    petitions.keep_roster_true()
    if not (net := Net.current()):
        return
    held.collect_debts(net)
    for peer in Peer.objects.current():
        books = PeerBooks(net, peer)
        pings.ping_if_due(net, peer)
        held.retry_yesterdays(books)
        # A packet can be queued in the very moment that its destination is struck off.
        if peer.link.standing is Standing.SEVERED and books.sent.filter(acknowledged=False, fate=Fate.OPEN):
            adoption.refund_unconfirmed(books)
