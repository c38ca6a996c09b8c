from portal.kit.testing import ScriptedDice

__all__ = ["ScriptedDice"]
