"""The host's arithmetic, shared by the turn, the forecasts and the bots."""
