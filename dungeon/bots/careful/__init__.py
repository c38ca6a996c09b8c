"""The careful bot, which also gives the hints. Each module is the advice on one concern."""

from dungeon.bots.careful.advice import play

__all__ = ["play"]
