"""Sylver Coinage: pick a number that is no sum of earlier picks; whoever picks 1 loses."""

from gamesheets.games.sylver.rules import SylverRules

__all__ = ["SylverRules"]
