"""Two days in the life of Ann, as she reads them."""

from kingdoms.rules import colosseum, fights, healers, lifetime, outfitters, raids, training, vault
from kingdoms.rules.content import Sex
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import HIT, MISS, lord, play
from portal.kit import caret

STORY = """
You buy Rusty Dirk for 130 gold.
You pick up heavy things and put them down again. Strength rises to 11 for 50 gold.
= 20 hit points, 20 in hand, 0 in the vault

It has eaten better this winter than you have.
Your Rusty Dirk lands for 6. Granary Rat bites your ankle for 4.
You miss. Granary Rat bites your ankle for 3.
Your Rusty Dirk lands for 5.
Granary Rat falls. You win 30 gold and 8 experience.
= 13 hit points, 50 in hand, 0 in the vault

A priest mends 7 hit points for nothing.
You take 200 gold from your vault.
You owe 200, at 5% a day.
You buy Wicker Targe for 205 gold.
= 20 hit points, 45 in hand, -200 in the vault

= 20 hit points, 45 in hand, -210 in the vault

Room 4 is held by Granary Rat. It has eaten better this winter than you have.
Your Rusty Dirk lands for 7. Granary Rat bites your ankle for 4.
Your Rusty Dirk lands for 4.
Granary Rat falls. You gain 8 experience.
Nan stands between you and the vault.
Your Rusty Dirk lands for 7. Nan strikes you for 5.
You drink a potion and recover 9. Your Rusty Dirk lands for 7. Nan misses.
Your Rusty Dirk lands for 6.
Nan goes down, and the vault is yours. You take 340 gold.
You gain 3 experience.
= 20 hit points, 385 in hand, -210 in the vault

You put 300 gold in your vault.
= 20 hit points, 85 in hand, 90 in the vault
"""


def test_ann_arms_herself_borrows_and_robs_a_neighbour():
    ann = lifetime.newcomer("ann", "Ann", Sex.LADY, Settings(), day=1)
    nan = lord("Nan", level=2, computer="old-nan-thistle", gold=40, vault=300)
    nan.guards[3] = 1
    read, day = [""], 1

    def do(rule, *arguments, **dice):
        read.extend(play(ann, rule, *arguments, rival=nan, day=day, **dice).said)

    def take_stock(*lines):
        read.extend(
            [*lines, f"= {ann.hit_points} hit points, {ann.gold} in hand, {ann.vault} in the vault", ""]
        )

    do(lifetime.arrive)
    do(outfitters.buy, "rusty-dirk")
    do(training.train, training.Attribute.STRENGTH)
    take_stock()

    do(colosseum.challenge, 1, picks=["granary-rat"])
    do(fights.finish, rolls=[HIT, 6, HIT, 4, MISS, HIT, 3, HIT, 5, 30])
    take_stock(*ann.fight.log, *ann.fight.upshot)

    do(healers.heal)
    do(vault.withdraw, 200)
    do(outfitters.buy, "wicker-targe")
    take_stock()

    day = 2
    do(lifetime.dawn)
    take_stock()

    do(raids.raid, picks=["granary-rat"])
    do(fights.finish, rolls=[HIT, 7, HIT, 4, HIT, 4])
    do(fights.attack, rolls=[HIT, 7, HIT, 5])
    do(fights.drink, rolls=[HIT, 7, MISS])
    do(fights.attack, rolls=[HIT, 6])
    take_stock(*ann.fight.log, *ann.fight.upshot)

    do(vault.deposit, 300)
    take_stock()

    assert caret.plain("\n".join(read)) == STORY
