import pytest

from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Goods, Objective, Troop
from kingdoms.rules.realms import castles, food, goods, invasions, mail, orders, packets, returns, spies
from kingdoms.tests.rules.cast import purses
from kingdoms.tests.rules.realms.cast import (
    ANN,
    BRILL,
    CAIRN,
    HOUSE,
    holder,
    letters,
    master,
    play,
    rich,
    sent,
    written_off,
)

INVADE = (invasions.invade, CAIRN, "Cat", Objective.LAND, 40, 0)


def dispatch(ann, rule, *arguments):
    [(realm, body, _)] = play(ann, rule, *arguments, rolls=[1] * (rule is invasions.invade)).dispatches
    return realm, body


def bounce(ann, realm, body, reason="No.", advice=""):
    return play(ann, returns.take_back, realm, body, reason, advice, False)


@pytest.mark.parametrize(
    "move",
    [
        (castles.build, CAIRN, "Owl", Sex.LADY, "a hash"),
        (orders.send_gold, BRILL, 500),
        (orders.send_food, BRILL, 500),
        (orders.send_barracks, BRILL, 1),
        (orders.send_soldiers, BRILL, 33),
        (orders.send_experience, BRILL, 99),
        (orders.send_monster, BRILL, 1, 10),
        (orders.query, BRILL),
        (spies.send, CAIRN, "Cat", "pedlar"),
        INVADE,
    ],
)
def test_whatever_cannot_be_delivered_comes_back_whole_with_a_reason_and_a_suggestion(move):
    def fresh():
        return master(100, ["boar-spear"], barracks=2, food=900, lordly={"experience": 700})

    ann, was = rich(fresh(), 10_000), fresh()
    turn = bounce(ann, *dispatch(ann, *move), reason="The bridge is down.")
    assert (sum(purses(ann)), ann.experience, ann.estate, ann.agents) == (10_000, 700, was.estate, was.agents)
    assert turn.letters[0].name == "Kingdoms Net Manager"
    assert all(
        words in letters(turn)[0]
        for words in ("has come back from ", ". The bridge is down.", "Suggestion: ")
    )


def test_the_letter_says_what_came_back_and_prefers_the_far_realms_advice():
    ann = master(soldiers=1)
    turn = bounce(ann, *dispatch(ann, orders.send_soldiers, BRILL, 1), "^RNo.", "Wait.")
    assert letters(turn) == [
        "Your convoy has come back from Brill. ^RNo.\nReturned to your castle: 1 soldier.\nSuggestion: Wait."
    ]


def test_a_missive_comes_back_with_its_words():
    ann = holder()
    [letter] = letters(bounce(ann, *dispatch(ann, mail.send_abroad, CAIRN, "Freddo", "Hail!")))
    assert letter.endswith("Ask for a fresh recon of that realm.\n\nYou wrote:\nHail!")


def test_a_nightly_shipment_that_comes_back_is_stopped():
    ann = master(food=9, shipments={BRILL: 9})
    bounce(ann, BRILL, sent(play(ann, food.night), packets.Convoy))
    assert (ann.estate.food, ann.estate.shipments) == (9, {})


def test_an_army_is_not_returned_once_it_is_home():
    ann = holder(soldiers=40)
    realm, army = dispatch(ann, *INVADE)
    home = packets.Homecoming(to=ANN, key=army.key, target="Cat", goods=army.cargo, text="Home.")
    play(ann, invasions.come_home, realm, home)
    bounce(ann, realm, army)
    assert ann.estate.troop.soldiers == 40


def test_what_comes_back_for_an_old_life_is_written_off():
    ann = rich(master(), 500)
    convoy = dispatch(ann, orders.send_gold, BRILL, 500)
    ann.life += 1
    assert (written_off(bounce(ann, *convoy)), purses(ann)) == ({"gold": 500}, (0, 0))


def test_after_a_restore_what_is_not_there_is_owed_and_paid_from_what_comes_later():
    ann, cargo = rich(master(soldiers=10, food=10), 100), Goods(gold=500, food=30, troop=Troop(25))
    play(ann, returns.debit_again, BRILL, packets.Convoy(sender=ANN, house=HOUSE, goods=cargo))
    assert (purses(ann), ann.estate.arrears) == ((0, -400), {"food": 20, "soldiers": 15})
    play(ann, goods.give, cargo, "returned")
    assert (purses(ann), ann.estate.food, ann.estate.troop.soldiers, ann.estate.arrears) == (
        (0, 100),
        10,
        10,
        {},
    )


def test_a_forgotten_charter_costs_nothing_once_the_realms_have_parted():
    ann, charter = holder(), packets.Charter(sender=ANN, gold=10_000, name="Fox", sex=Sex.LORD, password="")
    play(ann, returns.debit_again, BRILL, charter, closed=[BRILL])
    assert (ann.vault, ann.agents) == (0, {})
