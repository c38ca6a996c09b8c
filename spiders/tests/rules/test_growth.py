import pytest

from spiders.rules.actions import Done, Grow
from spiders.rules.entries import Kind
from spiders.rules.events import Limit, Stunted
from spiders.tests.cast import PASSAGE, STOCK, Game, row


def growing(spiders, plan=PASSAGE, **caps):
    return Game(plan, people="cook 3", spiders=spiders, caps=caps, phase="spider-grow")


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        ("egg", "baby 1, baby 2, web 1, baby 1, adult 2"),
        ("web", "egg 1, egg 2, baby 1, baby 1, adult 2"),
        ("baby", "egg 1, egg 2, web 1, adult 1, adult 2"),
        ("adult", "egg 1, egg 2, web 1, baby 1, adult 2, egg 2, egg 2"),
    ],
)
def test_all_of_one_kind_grow(kind, after):
    game = growing("egg 1, egg 2, web 1, baby 1, adult 2")
    assert not game.do(Grow(Kind(kind))).undoable
    assert (game.brood, game.state.phase) == (after, "spider-move")


def test_a_spider_moves_as_what_it_has_just_become():
    game = growing("baby 1")
    game.do(Grow(Kind.BABY))
    assert game.spiders["s1"].moves == 2


def test_some_do_not_grow_at_the_cap():
    game = growing("baby 1, baby 1, adult 2", adult=2)
    assert game.view.growing == {"egg": 0, "web": 0, "baby": 1, "adult": 2}
    game.do(Grow(Kind.BABY))
    assert game.brood == "adult 1, baby 1, adult 2"
    assert game.told(Stunted) == [Stunted("s2", "adult", Limit.CAP)]


def test_eggs_are_laid_only_where_their_mothers_room_has_places():
    game = growing("adult 1, adult 1", row("thr/ . / . "))
    assert game.view.growing["adult"] == 1
    game.do(Grow(Kind.ADULT))
    assert game.brood == "adult 1, adult 1, egg 1"
    assert [each.limit for each in game.told(Stunted)] == [Limit.ROOM, Limit.ROOM]


def test_something_must_grow():
    game = growing("egg 1")
    assert game.refused(Grow(Kind.WEB)) == "No webs can grow now. Choose another kind."
    assert game.refused(Done()).endswith("Choose which kind grows.")


def test_the_caps_and_moves_are_those_of_the_manual():
    table = {kind: (each.most, each.move) for kind, each in STOCK.spiders.items()}
    assert table == {"adult": (15, 2), "baby": (24, 1), "web": (27, 0), "egg": (24, 0)}
