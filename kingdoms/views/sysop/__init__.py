"""Kingdoms' pages in the sysop's panel."""
