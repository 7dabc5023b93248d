"""Whether one part of a sheet answers another, judged apart from the planner's own bookkeeping.

For each question the plain solvers say which `tasks` it sets, which facts its answer `holds`, and
which it `tells`. What the page lists in full is also compared as it stands.
"""

import re
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import gcd

from tests.helpers import module_of
from tests.oracles import coins, common, nim, steps, sylver


@dataclass
class Knowledge:
    tasks: set = field(default_factory=set)
    holds: set = field(default_factory=set)
    tells: set = field(default_factory=set)


_LISTS_SAFE_NUMBERS = {"safe-numbers", "first-or-second", "spacing", "uneven-gaps", "poison-twist"}


def _steps(name, rules, given):
    game, at = steps.Plain(rules), given.get("at")
    kind = (tuple(game.steps), game.poison, game.overshoot)

    def facts(what, numbers):
        return {(what, kind, game.end, n) for n in numbers if not game.over(n)}

    ending = {("last numbers", kind, game.start, game.end)}
    if name == "lesson":
        starts = {("start", kind, game.end, number) for number in game.numbers}
        return Knowledge(tells={("winner", kind, abs(game.end - game.start))} | ending | starts)
    if name in (*_LISTS_SAFE_NUMBERS, "huge-target", "prove-strategy"):
        winner = {
            ("winner", kind, abs(game.end - game.start)),
            ("start", kind, game.end, game.start),
        }
        return Knowledge(winner, winner | facts("safe", game.safe * (name in _LISTS_SAFE_NUMBERS)))
    if name == "deduce-rules":
        return Knowledge(tells=facts("safe", game.safe))
    if name == "design-game" and not game.race:
        return Knowledge(holds=facts("safe", steps.design_game(game, given)["sizes"]))
    turns = [] if at is None else [at]
    if name in ("reply-table", "recover"):
        turns = [game.go(at, step) for step in game.legal(at)]
    elif name == "their-opening":
        turns = [game.go(game.start, step) for step in given["openings"]]
    elif name == "finish-game":
        turns = [game.go(at, given["their-moves"][0])]
    elif name == "losing-move":
        numbers = game.play(given["moves"])
        turns = [numbers[numbers.index(steps.losing_move(game, given)["slip"]) - 1]]
    found = [number for turn in turns for number in game.replies(turn) or [turn]]
    told = facts("safe", [at]) if name in ("reply-table", "finish-game") else set()
    holds = facts("safe", found) | (ending if name == "finish-game" else set())
    return Knowledge(facts("move", turns), holds, ending if name == "losing-move" else told)


def _nim(name, rules, given):
    piles, play = rules["piles"], rules["play"]

    def facts(*positions):
        return {(play, tuple(sorted(filter(None, position)))) for position in positions}

    if name in ("lesson", "only-one", "replies"):
        leaves = given.get("leaves", [])
        return Knowledge(facts(*leaves), facts(*leaves), facts(piles))
    if name in ("claim", "share-out", "growing-pile", "beside-one", "take-limit", "both-endings"):
        return Knowledge()
    if given.get("lemma") == "spoils":
        return Knowledge(tells=facts(piles))
    answered = nim.winning_results(piles, play) if name in ("winning-move", "every-move") else []
    return Knowledge(facts(piles), facts(piles, *answered))


def _coins(name, rules, given):
    purse, total = tuple(rules["coins"]), given.get("total")
    largest = {("largest", purse)}
    if name == "lesson":
        listed = coins.unpayable(purse, 20) if gcd(*purse) > 1 else coins.unpayable(purse)
        return Knowledge(tells=largest | {("pays", purse, n) for n in listed})
    if name in ("pay-total", "why-not"):
        fact = {("pays", purse, total)}
        task = set() if coins.pays(purse, total) else {"rule a total out"}
        return Knowledge(task, fact) if name == "pay-total" else Knowledge(task, tells=fact)
    if name in ("extra-coin", "minting-game"):
        return Knowledge(tells=largest | {("pays", purse, n) for n in range(200)})
    if name in ("mirror", "prove-formula"):
        return Knowledge(tells=largest)
    if name == "mark-totals":
        return Knowledge(largest, largest | {("pays", purse, n) for n in range(given["last"] + 1)})
    if name in ("largest-gap", "remainders", "use-formula", "scale-down"):
        return Knowledge(largest, largest)
    return Knowledge(tells={("pays", purse, total)} if name == "every-way" else set())


def _sylver(name, rules, given):
    picks = rules["opening"]
    if gcd(*picks) > 1 or name in ("lesson", "judge-claim", "winning-opening", "endless-or-not"):
        return Knowledge()
    left = sylver.legal(picks)
    tasks = (
        {("legal", left)} if name in ("legal-moves", "winning-strategy", "mirror-pairs") else set()
    )
    tells = {("largest", left)} if name in ("mirror-pairs", "strategy-stealing") else set()
    if (
        name in ("largest-legal", "legal-moves", "winning-strategy")
        or given.get("find") == "largest"
    ):
        tasks.add(("largest", left))
    if name in (
        "winning-moves",
        "who-wins",
        "winning-strategy",
        "longest-resistance",
        "find-blunder",
    ):
        tasks.add(("winning pick", left))
    if name in ("what-it-removes", "winning-moves", "who-wins", "find-blunder", "find-picks"):
        tells |= {("legal", left), ("largest", left)}
    if name == "why-it-wins":
        tells |= {("winning pick", left), ("winning pick", sylver.after(left, given["pick"]))}
    if name == "complete-pairing":
        tells |= {("legal", left), ("winning pick", left)}
    return Knowledge(tasks, tasks, tells)


def _common(name, rules, given):
    game = module_of("oracles", rules["game"]).Contract(rules)
    kind = getattr(game, "kind", tuple(v for v in rules.values() if isinstance(v, str)))

    def facts(*positions):
        return {(kind, tuple(position)) for position in positions}

    at = tuple(given.get("at", game.start))
    if name in ("replies", "finish-game"):
        leaves = facts(*given["leaves"][: 1 if name == "finish-game" else None])
        return Knowledge(leaves, leaves, facts(at))
    if name in (
        "winning-move",
        "who-wins",
        "list-moves",
        "judge-move",
        "two-piles",
        "fibonacci-sum",
    ):
        return Knowledge(facts(at), facts(at, *game.leaves(at)[: name != "judge-move"]))
    if name == "design":
        members = common.members(game, given).values()
        return Knowledge(*[facts(*filter(game.safe, members))] * 2)
    return Knowledge()


_KNOWLEDGE = {"race": _steps, "take-away": _steps, "nim": _nim, "coins": _coins, "sylver": _sylver}
_LIST = re.compile(r"\d+(?:, (?:and )?\d+){3,}")


def _know(name, rules, given):
    """Facts of one game say nothing of another."""
    known = _KNOWLEDGE.get(rules["game"], _common)(name, rules, given)
    return Knowledge(*({(rules["game"], fact) for fact in part} for part in vars(known).values()))


def _lists(text):
    return {tuple(re.findall(r"\d+", found)) for found in _LIST.findall(text)}


def _answer_lists(paper):
    """Long lists that are a whole answer. Rows of a table are compared as tasks instead."""
    marked = [set(picture["circled"] | picture["crossed"]) for picture in paper.sheet.pictures]
    whole = [text for text in paper.short if _LIST.fullmatch(text)]
    in_blanks = [
        text
        for text in whole
        if text in paper.sheet.answers() or set(map(int, text.split(", "))) in marked
    ]
    return _lists("\n".join(in_blanks))


def overlaps(own, style, questions, papers):
    """What is wrong with a sheet whose questions the planner chose. `questions` are as in JSON."""
    parts = {n: _know(q["type"], q["rules"], q["given"]) for n, q in enumerate(questions, 1)}
    kinds = [(q["rules"]["game"], q["type"]) for q in questions]
    listed = {n: _answer_lists(paper) for n, paper in enumerate(papers, 1)}
    printed = {
        n: _lists(re.sub("⟦.*?⟧", "", paper.sheet.text)) for n, paper in enumerate(papers, 1)
    }
    lesson = _know("lesson", own, {}) if style == "lesson" else Knowledge()
    found = [f"the lesson answers {n}" for n, part in parts.items() if lesson.tells & part.holds]
    for one, other in permutations(parts, 2):
        if parts[one].tells & parts[other].holds or printed[one] & listed[other]:
            found.append(f"{one} answers {other}")
    for one, other in combinations(parts, 2):
        same_type = kinds[one - 1] == kinds[other - 1]
        if same_type or parts[one].tasks & parts[other].tasks or listed[one] & listed[other]:
            found.append(f"{one} and {other} are one task")
    return found
