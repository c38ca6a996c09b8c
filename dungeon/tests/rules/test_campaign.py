from dungeon.rules.actions import (
    Abandon,
    Attack,
    Camp,
    Choose,
    Claim,
    Decline,
    Deposit,
    Disarm,
    Drop,
    EndLine,
    EndTurn,
    Enter,
    HandIn,
    Leave,
    Search,
    Take,
    TakeQuest,
    Unequip,
)
from dungeon.rules.engine import SEAT
from dungeon.rules.state import Epitaph
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import Game, at_the_edge, hall, town

TO_MEDIUM = ["cull", "survey"]
TO_HARD = [*TO_MEDIUM, "graves", "finds"]


def posted(game):
    return [offer.card for offer in game.view.offers if isinstance(offer.action, TakeQuest)]


def counts(game):
    return game.view.hero.quests[0].counts


def finished(quest, **hero):
    game = town(quests=[quest], **hero)
    game.hero.errands[0].counts = [goal.count for goal in game.engine.content.quests[quest].goals]
    return game


def fallen(**hero):
    game = hall(".@g", life=1, **hero)
    game.state.stash = 30
    return game.do(Attack(1), 1, 6)


def test_heroes_start_with_their_own_values():
    hero = Game().do(Choose("witch")).view.hero
    assert (hero.name, hero.life, hero.torch, hero.attack, hero.move, hero.coins) == ("Witch", 4, 4, 1, 5, 5)
    assert [held.item for held in hero.items] == ["key"]


def test_a_hero_may_be_given_a_short_plain_name():
    assert Game().do(Choose("knight", " Ægir\0 the\n2nd ")).hero.name == "Ægir the 2nd"
    assert Game().refusal(Choose("knight", "x" * 25)) == "A name can have 24 characters at most."


def test_a_quest_is_chosen_before_the_mine_is_entered():
    assert town().refusal(Enter()) == "Choose a quest first."


def test_two_easy_quests_open_the_medium_ones_and_two_of_those_the_hard():
    personal = ["springs", "assay"]
    assert posted(town(done=["cull"])) == ["survey", "exits", "arms", *personal]
    assert posted(town(done=TO_MEDIUM)) == ["graves", "finds", *personal]
    assert posted(town(done=TO_HARD)) == ["regicide", "fires", *personal]
    assert town().refusal(TakeQuest("graves")) == "The Questmaster does not offer you that quest."


def test_a_hero_holds_one_campaign_quest_and_one_personal():
    game = town(quests=["cull", "springs"])
    assert game.refusal(TakeQuest("survey")) == "Finish or abandon Cull first."
    assert game.refusal(TakeQuest("assay")) == "Finish or abandon Springs first."


def test_a_quest_is_finished_below_and_handed_in_above():
    game = hall(".g@g").do(Attack(1), 6, 1).do(EndTurn(through=True), 6, 1)
    assert game.refusal(HandIn("cull")) == "You cannot do that now."
    game.do(Leave()).do(HandIn("cull"))
    assert (game.view.hero.rank, game.hero.coins) == (1, 30)


def test_an_unfinished_quest_is_not_paid():
    assert town(quests=["cull"]).refusal(HandIn("cull")) == "That quest is not finished."


def test_a_goal_counts_only_what_it_names():
    assert counts(hall(".@r").do(Attack(1), 6, 1)) == [0]
    game = hall("##c ..@T ##.T", done=TO_MEDIUM, quests=["graves"]).do(Search((13, 2)), 1)
    assert (counts(game), counts(game.do(Search((14, 3)), 1))) == ([0], [1])


def test_a_card_is_collected_when_found_and_not_each_time_it_is_picked_up():
    game = hall(".@c", done=TO_MEDIUM, quests=["finds"]).do(Search((13, 3)), 6)
    assert counts(game.do(Take("ore")).do(Drop("ore")).do(Take("ore"))) == [1]


def test_counters_persist_except_gates():
    game = at_the_edge(quests=["exits"]).explore("lair")
    game.mine.foes = []
    assert counts(game.do(Leave())) == [1, 1]
    assert counts(game.do(Enter())) == [0, 1]


def test_an_abandoned_quest_starts_afresh():
    assert counts(finished("cull").do(Abandon("cull")).do(TakeQuest("cull"))) == [0]


def test_a_delivery_is_unequipped_first_and_then_taken():
    game = town(items=["sword"], quests=["arms"])
    assert game.refusal(HandIn("arms")) == "Unequip what you are to deliver."
    assert game.do(Unequip("sword")).do(HandIn("arms")).hero.items == []


def test_the_questmaster_takes_the_cheapest_that_will_do():
    game = town(items=["axe", "sword"], quests=["arms"]).do(Unequip("axe"))
    assert game.offer(HandIn("arms")).warning == "You hand over: Sword."
    assert game.do(HandIn("arms")).hero.items == ["axe"]


def test_a_personal_quest_earns_coins_but_no_title():
    game = hall(".@^", quests=["springs"]).do(Disarm((13, 3)), 6).do(Leave()).do(HandIn("springs"))
    assert (game.hero.coins, game.view.hero.rank) == (27, 0)


def test_a_reward_is_claimed():
    assert finished("survey").do(HandIn("survey"), picks=["oak"]).do(Claim()).hero.items == ["oak"]


def test_a_reward_of_coins_converts_at_once():
    game = finished("survey").do(HandIn("survey"), picks=["silver"])
    assert (game.hero.coins, game.view.town.prize) == (40, None)


def test_a_reward_can_be_declined_when_the_slots_are_full():
    game = finished("survey", items=["ore"] * 3).do(HandIn("survey"), picks=["axe"]).do(TakeQuest("cull"))
    assert (game.refusal(Claim()), game.view.town.stock["axe"]) == ("Your slots are full.", 0)
    assert game.refusal(Enter()) == "Claim or decline your reward first."
    assert game.do(Decline()).do(Enter()).hero.items == ["ore"] * 3


def test_the_second_hard_quest_earns_hero():
    game = hall(".@*", done=[*TO_HARD, "regicide"], quests=["fires"]).do(Camp((13, 3))).do(Leave())
    outcome = game.engine.outcome(game.do(HandIn("fires")).state)
    assert (outcome.winners, outcome.scores) == ((SEAT,), {SEAT: 600 + 3000 + 40 * 5 - 1 * 2})
    assert (
        outcome.words == "Knight earned the title of Hero at the first attempt, in 1 turn and with 40 coins."
    )
    assert game.refusal(Deposit(1)) == "The game is over."


def test_heirs_and_turns_lower_a_heros_score_but_never_below_a_failures():
    def score(**line):
        game = finished("fires", done=[*TO_HARD, "regicide"])
        for name, value in line.items():
            setattr(game.state, name, value)
        return game.do(HandIn("fires")).view.score

    assert (score(), score(deaths=2, turns=100), score(deaths=50)) == (3800, 2800, 600)


def test_death_leaves_an_epitaph():
    game = fallen(done=["survey"])
    assert (game.view.phase, game.view.epitaphs) == (
        Phase.CHOOSING,
        [Epitaph("Knight", "knight", "scene", "Goblin", 1, 1)],
    )


def test_poison_can_kill():
    assert hall(".@", life=1, poison=1).do(EndTurn()).view.epitaphs[0].slain_by == "poison"


def test_an_heir_gets_the_stashed_coins_and_books_and_nothing_else():
    game = fallen(books=["drill"], items=["sword"], done=["survey"], path="hunter", coins=99).do(
        Choose("knight")
    )
    hero = game.view.hero
    assert (game.state.stash, hero.attack) == (30, 3)
    assert (hero.coins, hero.items, hero.path, hero.rank, hero.quests) == (20, [], None, 0, [])


def test_books_of_another_type_stay_stored_but_inactive():
    game = fallen(books=["drill", "fire"]).do(Choose("witch"))
    assert [(each.book, each.active) for each in game.view.books] == [("drill", False), ("fire", True)]
    assert game.view.hero.attack == 1 + 2


def test_the_line_can_be_ended_only_after_a_death():
    assert Game().refusal(EndLine()) == "Nobody has died yet."
    game = fallen(done=["survey"]).do(EndLine())
    outcome = game.engine.outcome(game.state)
    assert (outcome.winners, outcome.scores) == ((), {SEAT: 100})
    assert outcome.words == "The line ended with Knight, slain by Goblin after 1 quest."


def test_resigning_wins_nothing():
    game = town(done=TO_HARD)
    assert game.engine.resigned(game.state, SEAT).winners == ()


def test_the_figures_say_what_was_completed_or_used():
    game = finished("cull", books=["drill", "luck"]).do(HandIn("cull")).do(TakeQuest("survey")).do(Enter())
    used = [name for name, figure in game.engine.figures(game.state).items() if figure and " " in name]
    assert used == ["quest cull", "hero knight", "book drill"]
