"""Dark Dungeon: one hero, a mine laid tile by tile, and six quests to a title."""
