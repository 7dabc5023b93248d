"""Plans seeded sheets of every game, grade and level, and reads each against the plain solvers.

python -m tests.sweep                      100,000 questions
python -m tests.sweep --questions 3000     a sample
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, zip_longest
from random import Random

from gamesheets import InputError
from gamesheets.games.registry import GAMES
from gamesheets.questions.common.teaching import TupleSubject
from gamesheets.questions.registry import subject_of
from gamesheets.values.words import LEVELS, STYLES
from tests.helpers import as_json, planned
from tests.paper.checking import check_looking_back, check_notes, check_question
from tests.paper.corpus import SAMPLES
from tests.paper.overlaps import overlaps
from tests.paper.pages import read
from tests.paper.pictures import check_sheet

_JOBS_AT_ONCE = 48


def _steps(random, grade):
    if grade <= 5 or random.random() < 0.4:
        return list(range(1, random.randint(2, 2 + grade // 2) + 1))
    return sorted(random.sample(range(1, 8), random.randint(2, 3)))


def _own_spec(random):
    """A game that a teacher might type, at a grade that it suits."""
    game, play = (
        random.choice(GAMES),
        random.choice(["normal", "poison"]),
    )
    first_grade = getattr(subject_of(game), "first_grade", {"coins": 4, "sylver": 6}.get(game, 1))
    grade = random.randint(first_grade, 12)
    size = random.randint(7, 9 + 4 * grade)
    rules = {
        "race": {
            "target": size,
            "additions": _steps(random, grade),
            "play": play,
            "overshoot": random.choice(["forbidden"] + ["allowed"] * (grade > 5)),
        },
        "take-away": {"counters": size, "takes": _steps(random, grade), "play": play},
        "nim": {
            "piles": [
                random.randint(2, 5 + grade) for _ in range(random.randint(2, 2 + grade // 5))
            ],
            "play": play,
        },
        "coins": {"coins": random.sample(range(3, 7 + grade // 2), random.choice([2, 2, 3]))},
        "sylver": {"opening": sorted(random.sample(range(4, 11), random.choice([1, 2, 2, 3])))},
        "corner": {
            "piece": random.choice(["rook", "king", "queen"]),
            "start": [random.randint(2, 5 + grade // 2) for _ in "xy"],
            "play": play,
        },
        "chomp": {"rows": random.randint(2, 2 + grade // 3), "columns": random.randint(2, 7)},
        "fibonacci-nim": {"counters": size},
    }
    keys = rules.get(game) or random.choice(SAMPLES[game])
    return {"game": game, **keys, "style": random.choice(STYLES)}, grade


def _batch(seed):
    random = Random(seed)
    keys = {"seed": seed, "level": random.choice(LEVELS)}
    versions, kind = random.choice([1, 1, 2, 3]), random.random()
    if kind < 0.6:
        spec, grade = _own_spec(random)
        if kind < 0.2 and isinstance(subject_of(spec["game"]), TupleSubject):
            spec, keys = spec["game"], {**keys, "style": spec["style"]}
        return planned(spec, grade=grade, week="1-2", versions=versions, spec_keys=keys)
    specs = [] if kind < 0.85 else ["weekly-race"] if kind < 0.95 else ["weekly-sylver"]
    grade, week = random.randint(6 if specs == ["weekly-sylver"] else 1, 12), random.randint(1, 33)
    return planned(
        *specs, grade=grade, week=f"{week}-{week + 3}", versions=versions, spec_keys=keys
    )


def _faults_of_pictures(item):
    try:
        check_sheet(item)
    except Exception as error:
        return [f"{item.name} {item.plan.setting}: {error!r} {getattr(error, '__notes__', '')}"]
    return []


def faults_of(item, translated=False):
    if item.plan.setting.pictures:
        return _faults_of_pictures(item)
    plan, printed = item.plan, read(item.sheet)
    rules, questions = as_json([plan.setting.rules.as_spec(), [c.as_spec() for c in plan.cases]])
    found = overlaps(rules, plan.setting.style, questions, printed.questions)
    found = [f"{fault}: {questions}" for fault in found]
    try:
        spanish = read(item.sheet, "es").questions if translated else []
        for case, paper, other in zip_longest(plan.cases, printed.questions, spanish):
            check = check_looking_back if plan.setting.looks_back else check_question
            check(case, plan.setting, paper, other)
        check_notes(plan.setting, printed.notes)
    except Exception as error:
        found.append(f"{error!r} {getattr(error, '__notes__', '')}")
    return [f"{item.name} {rules} {plan.setting.style}: {fault}" for fault in found]


def sweep(seed):
    try:
        items = _batch(seed).items
    except InputError:
        # Some random rules make no game.
        return Counter(), []
    asked = Counter(
        (item.plan.subject.name, case.kind.name) for item in items for case in item.plan.cases
    )
    return asked, [
        f"{seed}: {fault}" for at, item in enumerate(items) for fault in faults_of(item, at == 0)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=100_000)
    parser.add_argument("--seed", default="sweep")
    options = parser.parse_args()
    seeds, asked, faults = (f"{options.seed}-{number}" for number in count()), Counter(), 0
    with ProcessPoolExecutor() as pool:
        while asked.total() < options.questions:
            for some, found in pool.map(sweep, islice(seeds, _JOBS_AT_ONCE)):
                asked, faults = asked + some, faults + len(found)
                for fault in found:
                    print(fault, flush=True)
    print(f"{asked.total():,} questions of {len(asked)} types, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
