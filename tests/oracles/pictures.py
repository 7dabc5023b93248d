"""The answer to each picture question, from any game's plain search."""

import json
from importlib import import_module
from itertools import product

_COUNTING = {"race": "steps", "take-away": "steps"}


def search_of(rules):
    name = _COUNTING.get(rules["game"], rules["game"])
    return import_module(f"tests.oracles.{name}").Contract(rules)


def position(game, numbers):
    return numbers[0] if game.rules["game"] in _COUNTING else tuple(numbers)


def numbers_of(at):
    return [at] if isinstance(at, int) else list(at)


def starts(game, at):
    """Every position with a move to make that fits on the empty picture."""
    name, rules = game.rules["game"], game.rules
    if name in ("nim", "corner"):
        return [p for p in product(*(range(name == "nim", n + 1) for n in at)) if any(p)]
    if name == "take-away":
        return list(range(1, at + 1))
    (first,) = numbers_of(at)
    step = min(rules.get("additions", [1])) * (1 if first < rules["target"] else -1)
    return [position(game, [n]) for n in range(first, rules["target"], step)]


def _after_the_friend(game, at, given):
    left = position(game, given["leaves"])
    assert left in game.options(at).values()
    return {"winning_moves": game.wins(left)}


def _better(game, at, given):
    left = position(game, given["leaves"])
    assert left in game.options(at).values() and not game.safe(left)
    return {"winning_moves": game.wins(at)}


def _the_safe_one(game, pictured):
    (number,) = (n for n, one in enumerate(pictured, 1) if game.safe(position(game, one)))
    return {"circled": number}


def _spots(test, key="spots"):
    return lambda game, at, given: {
        key: [numbers_of(one) for one in starts(game, at) if test(game, one)]
    }


ANSWERS = {
    "draw-win": lambda game, at, given: {"winning_moves": game.wins(at)},
    "draw-best": lambda game, at, given: {"winning_moves": game.wins(at)},
    "draw-moves": lambda game, at, given: {"moves": list(game.options(at))},
    "draw-reply": _after_the_friend,
    "draw-better": _better,
    "circle-move": lambda game, at, given: _the_safe_one(game, given["leaves"]),
    "circle-trap": lambda game, at, given: _the_safe_one(game, given["among"]),
    "circle-turn": lambda game, at, given: {
        "winner": "second" if game.safe(at) else "first",
        "winning_moves": game.wins(at),
    },
    "color-reach": _spots(lambda game, at: not all(map(game.options, game.options(at).values()))),
    "color-safe": _spots(lambda game, at: game.safe(at)),
    "make-trap": _spots(lambda game, at: game.safe(at), "starts"),
}


def check(name, rules, given, answer):
    def in_order(found):
        plain = json.loads(json.dumps(found))
        return {key: sorted(v) if isinstance(v, list) else v for key, v in plain.items()}

    game = search_of(rules)
    assert in_order(answer) == in_order(ANSWERS[name](game, position(game, given["at"]), given))
