from django.urls import path

from kingdoms.views.realms import agents, estate, overview, visits, war

urlpatterns = [
    path("", overview.NetMap.as_view(), name="realms"),
    path("default/", overview.DefaultRealm.as_view(), name="default_realm"),
    path("recon/", overview.ReconScreen.as_view(), name="recon"),
    path("scoreboards/", overview.Scoreboards.as_view(), name="scoreboards"),
    path("statistics/", overview.NetStatistics.as_view(), name="net_statistics"),
    path("troops/", estate.Troops.as_view(), name="troops"),
    path("troops/<slug:slot>/", estate.Kit.as_view(), name="kit"),
    path("land/", estate.Land.as_view(), name="land"),
    path("forecast/", estate.Forecast.as_view(), name="forecast"),
    path("invade/", war.Invade.as_view(), name="invade"),
    path("spies/", war.Spies.as_view(), name="spies"),
    path("build/", agents.Build.as_view(), name="build"),
    path("agents/", agents.Agents.as_view(), name="agents"),
    path("agents/<slug:realm>/", agents.Agent.as_view(), name="agent"),
    path("agents/<slug:realm>/visit/", visits.SetOut.as_view(), name="set_out"),
    path("agents/<slug:realm>/arms/<slug:slot>/", agents.AgentArms.as_view(), name="agent_arms"),
    path("agents/<slug:realm>/troops/<slug:slot>/", agents.AgentKit.as_view(), name="agent_kit"),
    path("agents/<slug:realm>/<slug:page>/", agents.Agent.as_view(), name="agent"),
]
