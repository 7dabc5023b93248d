"""Whether a question stays with its sheet's game."""

from tests.oracles import steps, sylver

_SIZES = {"start", "rows", "columns", "counters", "petals", "coins", "numbers", "up-to"}


def _is_within(size, own):
    if isinstance(own, int):
        return size <= own
    return len(size) <= len(own) and all(map(int.__le__, sorted(size)[::-1], sorted(own)[::-1]))


def comes_up(own, question):
    """Whether the question is about the sheet's game, from a position no larger than its start."""
    rules, game = question["rules"], own["game"]
    changed = [key for key in own if rules[key] != own[key]]
    about_the_whole_game = {
        "nim": ["claim"],
        "sylver": ["judge-claim", "winning-opening", "guess-openings", "failed-theft", "sixteen"],
    }
    if question["type"] in about_the_whole_game.get(game, ()):
        return True
    if question["type"] in ("both-endings", "poison-twist", "overshoot-twist"):
        return False
    if game == "sylver":
        return not any(pick in sylver.unmade(rules["opening"], pick) for pick in own["opening"])
    if game == "coins":
        return rules["coins"] == own["coins"] or rules["coins"] in [[c] for c in own["coins"]]
    if game == "nim":
        fits = _is_within(rules["piles"], own["piles"])
        return fits and rules["play"] == own["play"] and question["type"] != "take-limit"
    if game == "split":
        return set(changed) <= {"piles"} and sum(rules["piles"]) <= sum(own["piles"])
    if game == "numbers":
        low, high = sorted([own["start"], own["target"]])
        return set(changed) <= {"start"} and low <= rules["start"] <= high
    if game not in ("race", "take-away"):
        return all(key in _SIZES and _is_within(rules[key], own[key]) for key in changed)
    start = "start" if game == "race" else "counters"
    return {**rules, start: 0} == {**own, start: 0} and rules[start] in steps.Plain(own).numbers
