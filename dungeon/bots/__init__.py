"""Computer players. They see the view and send ordinary actions."""
