from lurkers.game import GAME
from portal.api import match_urls

app_name = "lurkers"
urlpatterns = match_urls(GAME)
