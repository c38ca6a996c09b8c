from castle_td.game import GAME
from portal.api import match_urls

app_name = "castle_td"
urlpatterns = match_urls(GAME)
