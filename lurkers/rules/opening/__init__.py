"""A new cluster, with its empires."""
