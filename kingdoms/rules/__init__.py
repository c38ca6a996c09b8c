"""The rules of Kingdoms, as pure functions.

A lord fights monsters and other lords for gold and experience, spends the gold on training, gear and castle
guards, and raids other castles for their vaults. Fights, duels, raids and card games are limited by the day.

A *move* takes a `Turn`, checks it, changes its lords in place, and notes on it what was paid and said.
"""
