"""What the careful bot does while a wave runs: earthquakes, nets, TNT, and building in haste."""

from castle_td.bots.siting import Sites
from castle_td.bots.survey import Survey
from castle_td.rules.actions import Build, CastleAction, Net, Quake, Sell
from castle_td.rules.entries import Harm
from castle_td.rules.measures import step_of
from castle_td.rules.tricks import Nets, Quakes, Raises, Riddles, Shoots
from castle_td.rules.view import DefenderView, EnemyView

REACTION = 3  # ticks between looking and acting
CROWD = 8  # worth an earthquake
BOMB_CROWD = 4
ANSWERING_UPKEEP = 8  # enough to have in range of one who riddles
HOT = 75  # percent of the fiercest fire still ahead of an enemy, from which it is worth holding there
ALARM = 85  # percent of the road
DYING = 20  # percent of its life, under which nothing more need be spent on an enemy


def fight(survey: Survey) -> CastleAction | None:
    if not survey.view.enemies:
        return None
    return _quake(survey) or _bomb(survey) or _net(survey) or _answer_riddle(survey) or _reinforce(survey)


def _step_soon(survey: Survey, enemy: EnemyView) -> int:
    return step_of(min(survey.terrain.end, enemy.at + enemy.pace * REACTION))


def _is_alarming(survey: Survey, enemy: EnemyView) -> bool:
    return enemy.at * 100 >= survey.terrain.end * ALARM


def _is_dying(enemy: EnemyView) -> bool:
    return enemy.life * 100 < enemy.full * DYING


def _quake(survey: Survey) -> Quake | None:
    view = survey.view
    for defender in survey.mine:
        if defender.charges and isinstance(trick := survey.content.defenders[defender.kind].trick, Quakes):
            steps = survey.terrain.steps_near(defender.square, trick.range)
            near = sum(step_of(it.at) in steps and survey.share(it, defender.kind) > 0 for it in view.enemies)
            if near >= CROWD or near * 2 > len(view.enemies) + view.to_come:
                return Quake(defender.id)
    return None


def _net(survey: Survey) -> Net | None:
    kinds, tick = survey.content.defenders, survey.view.tick + REACTION
    netters = [each for each in survey.mine if each.charges and isinstance(kinds[each.kind].trick, Nets)]
    if not netters:
        return None
    reach = {step for each in netters for step in survey.steps_of(each)}
    free = [it for it in survey.view.enemies if max(it.netted, it.wary, it.held) <= tick and not it.leap]
    wanted = [it for it in free if _step_soon(survey, it) in reach and _is_worth_a_net(survey, it)]
    if not wanted:
        return None
    catch = max(wanted, key=lambda it: (_is_a_menace(survey, it), it.life))
    return Net(survey.terrain.point_at(catch.at))


def _is_a_menace(survey: Survey, enemy: EnemyView) -> bool:
    return isinstance(survey.content.enemies[enemy.kind].trick, Raises | Shoots)


def _is_worth_a_net(survey: Survey, enemy: EnemyView) -> bool:
    step, heat = _step_soon(survey, enemy), survey.heat(enemy)
    if enemy.at == survey.terrain.end:
        return True
    if not enemy.pace or _is_dying(enemy):
        return False
    return heat[step] > 0 and heat[step] * 100 >= max(heat[step:]) * HOT


def _bomb(survey: Survey) -> Build | None:
    """Before a boss that only explosives will stop, or a crowd that is about to reach the gates."""
    road = survey.terrain.road
    for slug in filter(survey.can_build, survey.explosives):
        enemies = [each for each in survey.view.enemies if survey.share(each, slug)]
        marked = [each for each in enemies if survey.explosive_for(survey.content.enemies[each.kind])]
        late = [each for each in enemies if _is_alarming(survey, each)]
        for enemy in marked or (late if len(late) >= BOMB_CROWD else []):
            square = road[min(len(road) - 1, _step_soon(survey, enemy) + 1)]
            if square not in survey.taken:
                return Build(slug, square)
    return None


def _answer_riddle(survey: Survey) -> Build | Sell | None:
    if not (riddle := survey.riddle):
        return None
    breeds, offer = survey.content.enemies, survey.me.shop.defenders[riddle.answer]
    asker = next(each for each in survey.view.enemies if isinstance(breeds[each.kind].trick, Riddles))
    step = _step_soon(survey, asker)
    answering = sum(it.kind == riddle.answer and step in survey.steps_of(it) for it in survey.view.defenders)
    if not survey.can_afford(riddle.answer) or answering * offer.upkeep >= ANSWERING_UPKEEP:
        return None
    return _post(survey, riddle.answer, step)


def _reinforce(survey: Survey) -> Build | Sell | None:
    """Whoever would hurt the leader most for the gold, where he is going."""
    leader = max(survey.view.enemies, key=lambda each: each.at)
    if survey.riddle or not _is_alarming(survey, leader) or _is_dying(leader):
        return None
    offers = survey.me.shop.defenders
    bites = {
        slug: bite for slug in filter(survey.can_afford, offers) if (bite := _bite(survey, slug, leader)) >= 1
    }
    if not (best := max(bites, key=lambda slug: bites[slug] / offers[slug].price, default=None)):
        return None
    if offers[best].upkeep > survey.spare_upkeep and leader.at < survey.terrain.end:
        return None
    return _post(survey, best, len(survey.terrain.road) - 1)


def _bite(survey: Survey, slug: str, enemy: EnemyView) -> float:
    """Damage in a tick."""
    kind = survey.content.defenders[slug]
    if not kind.attack or kind.on_road:
        return 0
    armour = 0 if kind.attack.harm is Harm.POISON else survey.content.enemies[enemy.kind].armour
    return (survey.damage(survey.seat, slug) - armour) * survey.share(enemy, slug) / 100 / kind.attack.reload


def _post(survey: Survey, slug: str, step: int) -> Build | Sell | None:
    """One of that kind in range of that step, selling first, if need be, one that the enemy has passed."""
    offer = survey.me.shop.defenders[slug]
    square = Sites(survey).covering(slug, offer.range, step)
    if not square:
        return None
    if survey.can_build(slug):
        return Build(slug, square)
    idle = [each for each in survey.mine if _is_idle(survey, each)]
    return Sell(min(idle, key=lambda each: each.worth).id) if idle else None


def _is_idle(survey: Survey, defender: DefenderView) -> bool:
    offer = survey.me.shop.defenders[defender.kind]
    hindmost = 0 if survey.view.to_come else step_of(min(each.at for each in survey.view.enemies))
    passed = max(survey.steps_of(defender), default=0) < hindmost
    return passed and offer.upkeep > 0 and not offer.charges
