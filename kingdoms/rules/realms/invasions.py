"""An invasion from the invader's side: the plan, the march, and the coming home."""

from msgspec.structs import replace

from kingdoms.rules import levels
from kingdoms.rules.atlas import DAY
from kingdoms.rules.estate import MOST_AT_ONCE, MOST_SOLDIERS, Goods, Invasion, Objective, Troop
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import battle_words, goods, orders, packets, statements, troops
from kingdoms.rules.realms.loot import most_carried
from kingdoms.rules.turn import Turn, move
from portal.kit import caret
from portal.kit.amounts import MAX_AMOUNT, Amount, settle_amount
from portal.kit.handles import clean_handle, spelling_of
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, clean_lines, counted

MOST_DAYS_AHEAD = 30
AFTER_DAWN = 10 * 60  # so that armies of one date never fall on both sides of their target's own dawn
CAPTAIN = "Your captain"
_OWN_REALM = "Realm law forbids an army to invade its own realm. Raid the castle instead."


@move
def invade(turn: Turn, realm: str, target: str, objective: Objective, soldiers: Amount, days: int) -> None:
    has = turn.lord.estate.troop.soldiers
    count = settle_amount(soldiers, has, f"You have {counted(has, 'soldier')} in your barracks.")
    schedule(turn, _plan(turn, turn.atlas.here, realm, target, objective, count, days))


@move
def invade_by_agent(
    turn: Turn, via: str, realm: str, target: str, objective: Objective, soldiers: Amount, days: int
) -> None:
    """The figure is not checked: the Agent sends what it has, up to that."""
    count = min(settle_amount(soldiers, MAX_AMOUNT, ""), MOST_SOLDIERS)
    plan = _plan(turn, via, realm, target, objective, count, days)
    orders.order(turn, via, packets.March(sender=turn.lord.who, plan=plan))


def schedule(turn: Turn, plan: Invasion) -> None:
    estate, atlas = turn.lord.estate, turn.atlas
    plan = replace(plan, target=clean_handle(plan.target))
    _refuse_to_schedule(turn, plan)
    if plan.leaves_at <= atlas.now:
        _march(turn, plan)
        return
    days = atlas.days_until(plan.leaves_at)
    estate.plans.append(replace(plan, day=turn.day + days))
    when = f"in {counted(days, 'day')}" if days else "later today"
    turn.say(
        f"The army marches on {_foe(turn, plan)} {when}. Until then it stays home, and can be stood down."
    )


def call_off(turn: Turn, key: str) -> None:
    estate = turn.lord.estate
    if not (plan := next((plan for plan in estate.plans if plan.key == key), None)):
        raise Refusal("That army has marched already, or was stood down before.")
    estate.plans.remove(plan)
    turn.say(f"The invasion of {_foe(turn, plan)} is called off.")


cancel = move(call_off)


@move
def cancel_by_agent(turn: Turn, via: str, key: str) -> None:
    statement = turn.lord.agents[via].statement if via in turn.lord.agents else None
    if not statement or key not in (plan.key for plan in statement.estate.plans):
        raise Refusal("Your Agent has reported no such plan.")
    orders.order(turn, via, packets.Halt(sender=turn.lord.who, key=key))


def march_those_due(turn: Turn) -> None:
    lord = turn.lord
    while plan := next((plan for plan in lord.estate.plans if _is_due(turn, plan)), None):
        lord.estate.plans.remove(plan)
        try:
            _march(turn, plan)
        except Refusal as refusal:
            turn.say(f"No army marched on {_foe(turn, plan)}. {refusal.sentence}")
            statements.report_home(turn, turn.said[-1], by_courier=True)
        if not lord.master:
            turn.write(CAPTAIN, lord, turn.said[-1])


def stand_down(turn: Turn, realm: str, key: str, cargo: Goods) -> Invasion | None:
    """Takes off the books the campaign that could have come back with this, and gives it.

    After a restore one plan can march twice, so the key may not be enough.
    """
    campaigns = turn.lord.estate.campaigns
    fitting = [
        each for each in campaigns if (each.realm, each.key) == (realm, key) and _accounts_for(each, cargo)
    ]
    if campaign := min(fitting, key=lambda each: (each.soldiers, each.gear), default=None):
        campaigns.remove(campaign)
    return campaign


def expects(lord: Lord, realm: str, homecoming: packets.Homecoming) -> bool:
    is_out = any((each.key, each.realm) == (homecoming.key, realm) for each in lord.estate.campaigns)
    return is_out or homecoming.to.life < lord.life


def come_home(turn: Turn, realm: str, homecoming: packets.Homecoming) -> None:
    lord, cargo = turn.lord, homecoming.goods
    if homecoming.to.life < lord.life:
        goods.write_off(turn, cargo)
        return
    if not stand_down(turn, realm, homecoming.key, cargo):
        raise Refusal("More came home than that army could have brought.")
    goods.give(turn, cargo, "loot")
    turn.write(CAPTAIN, lord, clean_lines(homecoming.text))
    statements.report_home(turn)
    if homecoming.battle:
        victim = f"^C{caret.quoted(clean_line(homecoming.target))} of {turn.atlas.name_of(realm)}"
        turn.announce(battle_words.news(turn.atlas, homecoming.battle, lord.name, victim))


def _plan(
    turn: Turn, origin: str, realm: str, target: str, objective: Objective, soldiers: int, days: int
) -> Invasion:
    atlas = turn.atlas
    if realm == origin:
        raise Refusal(_OWN_REALM)
    if realm != atlas.here:
        atlas.require_scouted(realm)
    ours = {key: agency.name for key, agency in turn.lord.agents.items()} | {atlas.here: turn.lord.handle}
    if spelling_of(ours.get(realm, "")) == spelling_of(clean_handle(target)):
        raise Refusal("That castle is your own.")
    if not 0 <= days <= MOST_DAYS_AHEAD:
        raise Refusal(f"An invasion can be dated from today to {MOST_DAYS_AHEAD} days ahead.")
    leaves_at = atlas.dawn_in(days) + AFTER_DAWN if days else 0
    key = f"{turn.dice.below(2**48) ^ atlas.now:x}"  # with the time, since a restore turns the dice back
    return Invasion(key, realm, clean_handle(target), objective, soldiers, leaves_at)


def _refuse_to_schedule(turn: Turn, plan: Invasion) -> None:
    atlas, booked = turn.atlas, [*turn.lord.estate.plans, *turn.lord.estate.campaigns]
    if plan.realm == atlas.here:
        raise Refusal(_OWN_REALM)
    atlas.require_open(plan.realm)
    if any(each.key == plan.key for each in booked):
        raise Refusal("That invasion is planned or under way already.")
    if len(booked) >= MOST_AT_ONCE:
        raise Refusal(f"A castle can have {MOST_AT_ONCE} invasions planned or under way.")
    if plan.leaves_at > atlas.now + (MOST_DAYS_AHEAD + 2) * DAY:
        raise Refusal(f"An invasion can be dated {MOST_DAYS_AHEAD} days ahead at most.")


def _is_due(turn: Turn, plan: Invasion) -> bool:
    """By the clock, or because the sysop has hurried the calendar on to its day."""
    is_hurried = plan.day < turn.day or (plan.day == turn.day and plan.leaves_at >= turn.atlas.dawn_in(1))
    return plan.leaves_at <= turn.atlas.now or is_hurried


def _march(turn: Turn, plan: Invasion) -> None:
    lord, estate = turn.lord, turn.lord.estate
    turn.atlas.require_open(plan.realm)
    troop = troops.split(estate.troop, plan.soldiers)[0]
    if not troop.soldiers:
        raise Refusal("There were no soldiers in the barracks.")
    levels.forfeit_protection(turn, lord, "for sending an army abroad")
    set_out(turn, army := _army(turn, plan, troop), plan.realm)
    turn.send(plan.realm, army)
    turn.say(
        f"{counted(troop.soldiers, 'soldier')} marched on day {turn.day:,}"
        f" against the {plan.objective} of {_foe(turn, plan)}."
    )
    if lord.master:
        statements.report_home(turn, turn.said[-1], by_courier=True)


def set_out(turn: Turn, army: packets.Army, realm: str) -> None:
    """Takes an army out of the barracks, and puts its campaign on the books."""
    estate = turn.lord.estate
    goods.take(turn, army.cargo, "army")
    estate.peace_until, estate.plans = 0, [plan for plan in estate.plans if plan.key != army.key]
    campaign = Invasion(army.key, realm, army.target, army.objective, army.troop.soldiers, turn.atlas.now)
    estate.campaigns.append(replace(campaign, day=turn.day, gear=sum(army.troop.gear.values())))


def _army(turn: Turn, plan: Invasion, troop: Troop) -> packets.Army:
    lord = turn.lord
    return packets.Army(
        sender=lord.who,
        key=plan.key,
        name=lord.handle,
        target=plan.target,
        objective=plan.objective,
        troop=troop,
    )


def _accounts_for(campaign: Invasion, cargo: Goods) -> bool:
    """A signature shows who sent a packet, not that they are honest."""
    most = goods.tally(most_carried(campaign.soldiers)) | {
        "soldiers": campaign.soldiers,
        "gear": campaign.gear,
    }
    return all(count <= most.get(name, 0) for name, count in goods.tally(cargo).items())


def _foe(turn: Turn, plan: Invasion) -> str:
    return f"^C{caret.quoted(plan.target)} of {turn.atlas.name_of(plan.realm)}"
