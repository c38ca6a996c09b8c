from kingdoms.rules.content import Slot
from kingdoms.rules.score import score
from kingdoms.tests.rules.cast import CONTENT, lord


def test_a_newcomer_scores_500():
    assert score(lord("Ann", level=1), CONTENT) == 100 + 10 * (10 + 10 + 10) + 5 * 20


def test_level_attributes_gear_hit_points_and_experience_all_count():
    ann = lord("Ann", level=5, experience=2750, strength=30, agility=25, intelligence=20, max_hit_points=50)
    ann.gear = {Slot.WEAPON: "boar-spear", Slot.BODY: "quilted-jack"}  # of power 16 and 4
    assert score(ann, CONTENT) == 500 + 10 * (46 + 29 + 20) + 250 + 27


def test_gold_wounds_potions_and_guards_do_not():
    eventful = lord("Ann", gold=9000, vault=-600, hit_points=1, potions=9, guards=[10] * 9)
    assert score(eventful, CONTENT) == score(lord("Ann"), CONTENT)
