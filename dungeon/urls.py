from dungeon.game import GAME
from portal.api import match_urls

app_name = "dungeon"
urlpatterns = match_urls(GAME)
