"""Fills in whatever a spec's own list of questions leaves open."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gamesheets.planning.draft import Draft, Salt, cases_of
from gamesheets.planning.ladder import History
from gamesheets.planning.plan import Case
from gamesheets.planning.solving import question_of
from gamesheets.problems import BadValue, InputError, refusal
from gamesheets.questions.base import Setting
from gamesheets.spec.checking import Findings, keys_of
from gamesheets.spec.entries import Entry

_MOST_SEARCHED = 2_000


def is_fixed(entry: Entry) -> bool:
    """True when the teacher has left nothing of it to choose."""
    keys = keys_of(entry.kind.given_type)
    if not keys:
        return bool(entry.rules)
    whole = Findings().validate(entry.kind.given_type, entry.given, entry.place) is not None
    return whole and bool(entry.given or entry.rules)


def options(entry: Entry, setting: Setting[Any], salt: Salt) -> Iterator[Case]:
    findings, given_type = Findings(), entry.kind.given_type
    rules = entry.fixed_rules(setting.rules, findings) if entry.rules or entry.given else None
    findings.raise_any()
    if rules and is_fixed(entry):
        given = findings.validate(given_type, entry.given, entry.place)
        assert given is not None
        yield Case(entry.kind, rules, given)
        return
    for case in cases_of(entry.kind, setting, salt, rules):
        open_keys = {key: v for key, v in case.given.as_spec().items() if key not in entry.given}
        if not entry.given or case.given == findings.validate(
            given_type, entry.given, entry.place, open_keys
        ):
            yield case


def _case_for(entry: Entry, draft: Draft, history: History, salt: Salt) -> Case:
    try:
        fresh = draft.first_fitting(options(entry, draft.setting, salt), history.asked.__contains__)
        if fresh:
            return fresh
        known = history.longest_ago(
            list(islice(options(entry, draft.setting, salt), _MOST_SEARCHED))
        )
        if case := draft.first_fitting(known) or next(iter(known), None):
            question_of(case, draft.setting)
            return case
    except BadValue as error:
        node = {**entry.rules, **entry.given}.get((error.key or "").replace("_", "-"))
        raise InputError([error.at(node.place if node else entry.place, "questions")]) from None
    raise refusal(
        entry.place,
        f'No "{entry.kind.name}" question suits these rules and numbers at this grade.',
        "Choose another type (gamesheets list shows them), or give all of its numbers.",
        "questions",
    )


def listed_cases(
    entries: tuple[Entry, ...], setting: Setting[Any], history: History, salt: Salt
) -> tuple[Case, ...]:
    findings, draft, chosen = Findings(), Draft(setting), dict[int, Case]()
    # The least free go first, so that the others can keep from giving them away.
    freedom = [(not is_fixed(entry), not entry.given, not entry.rules) for entry in entries]
    for slot in sorted(range(len(entries)), key=freedom.__getitem__):
        if case := findings.attempt(_case_for, entries[slot], draft, history, (*salt, slot)):
            chosen[slot] = case
            draft.cases.append(case)
    findings.raise_any()
    return tuple(chosen[slot] for slot in range(len(entries)))
