from kingdoms.rules.content import Content
from kingdoms.rules.settings import Settings
from portal.api import FILES, DoorData

DATA = DoorData("kingdoms", Settings, Content, FILES / "seeds" / "kingdoms")
