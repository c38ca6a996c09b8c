from portal.api import match_urls
from spiders.game import GAME

app_name = "spiders"
urlpatterns = match_urls(GAME)
