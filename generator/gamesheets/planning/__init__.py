"""Wishes to plans, and plans to solved sheets. It knows games only through their interface."""
