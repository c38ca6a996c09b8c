from portal.api import match_urls
from dungeon.game import GAME

app_name = "dungeon"
urlpatterns = match_urls(GAME)
