"""Worded views to HTML and PDF."""
