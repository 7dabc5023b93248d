"""Lessons and question types, one package for each game."""
