"""The present, which the new realm and the aged one share: its people, their games and a neighbour."""

from django.db import transaction

from bench._ageing.busy_day import ACTIVE_PLAYERS
from bench._lords import seated
from bench._townspeople import give_lords_to, open_on, settle
from kingdoms.rules import colosseum, gold, levels, rooms
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Agency
from kingdoms.rules.lord import Stay
from kingdoms.rules.realms import statements
from portal.alerts.models import Subscription
from portal.api import User
from portal.core.models import Bulletin
from portal.kit.dice import Dice
from portal.kit.playout import play_plan
from portal.matches.actions import seats, tables
from portal.matches.actions.commit import commit
from portal.matches.game import Game, all_games
from portal.matches.models import StepKind
from portal.matches.sitting import Sitting
from portal.tests.sysop.neighbours import FarRealm, found_net

PLAYER, FIGHTER, LODGER = HANDLES = ("Veteran", "Brawler", "Lodger")
LOG_LENGTH = 12
KEY = "bench"


def assemble() -> None:
    """The player is the sysop too. The other two stand where only a fighter or a lodger can."""
    open_on(1)
    give_lords_to(HANDLES)
    User.objects.filter(username=PLAYER).update(is_sysop=True)
    player = User.objects.get(username=PLAYER)
    Subscription.objects.create(user=player, feed_key=KEY, email_key=KEY, email="veteran@example.invalid")
    Bulletin.objects.create(title="Harvest fair", text="Bring your own turnips.")
    for game in all_games():
        seats.resign(_begin(game, player), player)
        _begin(game, player)
    found_net()
    _place_lords(FarRealm("Far Ashenvale").id)
    settle(ACTIVE_PLAYERS, sleepers=rooms.BEDS - 1)


@transaction.atomic
def _begin(game: Game, player: User) -> str:
    """A game of turns is played for a few steps, and left at the player's move."""
    sitting = Sitting.read(tables.create(game, player, tables.Wishes()).public_id)
    engine, bot = sitting.engine, game.rulebook.usual_bot
    if not (sitting.is_hosted or hasattr(engine, "tick_rate")):
        while sitting.match.length < LOG_LENGTH or not sitting.played_by(player).to_act:
            seat = engine.to_act(sitting.state)[0]
            for played in play_plan(engine, sitting.state, seat, bot, sitting.dice, Dice.seeded(seat, KEY)):
                sitting.record(StepKind.ACTION, *played)
        commit(sitting)
    return sitting.match.public_id


def _place_lords(abroad: str) -> None:
    with seated(PLAYER) as turn:
        levels.gain_experience(turn, turn.lord, turn.content.ladder[10].experience)
        gold.earn(turn, 10**5, "bench")
        rooms.pay_for_room(turn)
        turn.lord.agents[abroad] = Agency("Corvin", Sex.LORD, 0, statements.of(turn.lord, turn.settings))
    with seated(FIGHTER) as turn:
        colosseum.challenge(turn, 1)
    with seated(LODGER) as turn:
        turn.lord.room, turn.lord.stay = rooms.ROOMS[0], Stay("turnip", turn.day)
