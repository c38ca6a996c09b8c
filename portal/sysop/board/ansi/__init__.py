"""Turns an .ANS file into a picture, as an art editor would draw it."""
