"""The books that are cast: Giant Strength and Mirror Image."""

from dungeon.rules import rolls, vitals
from dungeon.rules.actions import Cast, SendImage
from dungeon.rules.cards import GiantStrength, MirrorImage
from dungeon.rules.events import BookCast, ImageMoved
from dungeon.rules.grid import Square, path_to, spread
from dungeon.rules.state import Image
from dungeon.rules.table import Play, Table, not_running

SPELLS = (GiantStrength, MirrorImage)


def cast_obstacle(table: Table, action: Cast) -> str | None:
    book = table.books.get(action.book)
    if book is None or not isinstance(book.effect, SPELLS):
        return "You have no such spell."
    if not table.uses_left(action.book):
        return "That is spent until the next expedition."
    if isinstance(book.effect, GiantStrength) and table.hero.disease:
        return "Disease holds your Attack at zero."
    return not_running(table)


def cast(play: Play, action: Cast) -> None:
    rolls.read_from(play, action.book)
    play.tell(BookCast(action.book))
    match play.content.books[action.book].effect:
        case GiantStrength(attack=attack):
            vitals.boost(play, attack)
        case MirrorImage(move=move):
            play.mine.image = Image(play.mine.at, move)
            play.tell(ImageMoved([play.mine.at]))


def image_ways(table: Table, image: Image) -> dict[Square, Square]:
    """Traps and adjacent enemies do not hinder an illusion, and it may share the hero's square."""
    links, taken = table.layout.links, {foe.at for foe in table.mine.foes}
    return spread(image.at, lambda at: [step for step in links[at] if step not in taken])


def send_obstacle(table: Table, action: SendImage) -> str | None:
    if (image := table.mine.image) is None:
        return "You have no illusion."
    ways = image_ways(table, image)
    if action.to not in ways or not 0 < len(path_to(action.to, ways)) <= image.move - image.moved:
        return "The illusion cannot move there this turn."
    return None


def send(play: Play, action: SendImage) -> None:
    image = play.mine.image
    assert image is not None
    path = path_to(action.to, image_ways(play, image))
    play.tell(ImageMoved([image.at, *path]))
    image.at, image.moved = action.to, image.moved + len(path)
