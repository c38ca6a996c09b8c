from portal.kit.engine import Rulebook
from tiptoe.bots import at_random, canny
from tiptoe.engine import TiptoeEngine

RULEBOOK = Rulebook(TiptoeEngine, {"canny": canny, "random": at_random})
