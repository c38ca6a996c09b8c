"""The sysop's side of a net, shared by the panel and `doorkeep realm`."""
