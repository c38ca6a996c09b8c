"""Overrides that make a campaign certain whatever the dice, and whatever the stock content has become."""

import tomllib

from portal.api import FILES

ENTRANCE = """
###########
#.........#
#.........#
G..........
#.........#
#.........#
###########
"""
# Five tombs, so that some search fails: at Torch 2, all succeed once in 7,776 runs.
HALL = """
#####G#####
#TT.....TT#
#.........#
.....g.....
#.........#
#TT.TT..TT#
###########
"""
HEROES = """
[tess]
name = "Tess <b>Bold</b>"
icon = "swordwoman"
text = "Never loses a fight with a weakling."
type = "tester"
life = 2
torch = 3
attack = 9
move = 12
coins = 20

[ned]
name = "Ned"
icon = "farmer"
text = "Never wins a fight with a brute."
type = "farmer"
life = 1
torch = 2
attack = 0
move = 12
coins = 4
"""
BOOKS = """
[second-look]
name = "Second Look"
icon = "open-book"
text = "Look again."
type = "tester"
price = 5
effect = { kind = "reroll", tests = ["loot"], uses = 2 }

[double]
name = "Double"
icon = "two-shadows"
text = "Look twice."
type = "tester"
price = 5
effect = { kind = "mirror-image", move = 3 }
"""
QUEST = """
[errand-{number}]
name = "Errand {number}"
icon = "compass"
text = "One goblin will do."
difficulty = "{difficulty}"
coins = 7
goals = [{{ deed = "slay", count = 1 }}]
"""


def stock(kind):
    return tomllib.loads((FILES / "seeds" / "dungeon" / f"{kind}.toml").read_text(encoding="utf-8"))


def install(realm, *, enemy_attack=0):
    """Every hall is alike, with one slow goblin of 1 Life."""
    enemy = f"life = 1\nmove = 1\ntricks = []\nattack = {enemy_attack}"
    ladder = ["easy", "easy", "medium", "medium", "hard", "hard"]
    files = {
        "tiles": "".join(
            f'[{key}]\ndrawing = """{ENTRANCE if tile.get("entrance") else HALL}"""\n'
            for key, tile in stock("tiles").items()
        ),
        "enemies": "".join(f"[{key}]\n{enemy}\n" for key in stock("enemies")),
        "quests": "".join(QUEST.format(number=n, difficulty=each) for n, each in enumerate(ladder, 1)),
        "rumours": "".join(
            f'[{key}]\ntruth = {{ feature = "tomb" }}\n'
            for key, rumour in stock("rumours").items()
            if "feature" in rumour["truth"]
        ),
        "heroes": HEROES,
        "books": BOOKS,
    }
    folder = realm.folder / "data" / "seeds" / "dungeon"
    folder.mkdir(parents=True)
    for kind, text in files.items():
        (folder / f"{kind}.toml").write_text(text, encoding="utf-8")
