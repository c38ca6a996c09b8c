from django.urls import path

from kingdoms.views import casino, fights, home, misc, records, town

app_name = "kingdoms"
urlpatterns = [
    path("", home.Home.as_view(), name="home"),
    path("colosseum/", fights.Colosseum.as_view(), name="colosseum"),
    path("proving-grounds/", fights.ProvingGrounds.as_view(), name="duels"),
    path("raid/", fights.Raids.as_view(), name="raids"),
    path("fight/", fights.FightScreen.as_view(), name="fight"),
    path("healers/", town.Healers.as_view(), name="healers"),
    path("vault/", town.Vault.as_view(), name="vault"),
    path("castle/", town.Castle.as_view(), name="castle"),
    path("castle/<int:room>/", town.CastleRoom.as_view(), name="room"),
    path("outfitters/", town.Outfitters.as_view(), name="outfitters"),
    path("outfitters/<slug:shelf>/", town.Shelf.as_view(), name="shelf"),
    path("development/", town.Development.as_view(), name="development"),
    path("casino/", casino.Casino.as_view(), name="casino"),
    path("casino/<slug:game>/", casino.CardTable.as_view(), name="cards"),
    path("statistics/", records.Statistics.as_view(), name="statistics"),
    path("statistics/<slug:sheet>/", records.Statistics.as_view(), name="statistics"),
    path("scores/", records.Scores.as_view(), name="scores"),
    path("levels/", records.Levels.as_view(), name="levels"),
    path("news/", records.News.as_view(), name="news"),
    path("news/<slug:edition>/", records.News.as_view(), name="news"),
    path("misc/", misc.Misc.as_view(), name="misc"),
    path("graveyard/", home.Graveyard.as_view(), name="graveyard"),
    path("quit/", home.Quit.as_view(), name="quit"),
]
