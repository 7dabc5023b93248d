"""Other numbers for a planned sheet: versions for neighbours, and swapping one question."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import chain

from gamesheets.choosing import shuffled
from gamesheets.planning.draft import Draft, Salt, cases_of
from gamesheets.planning.ladder import suitable_types
from gamesheets.planning.listed import options
from gamesheets.planning.plan import Case, Plan
from gamesheets.problems import refusal
from gamesheets.spec.wish import Wish

# A question may take this many lines more than the one whose place it takes.
_SLACK = 1.0


def another_version(
    plan: Plan, wish: Wish, salt: Salt, earlier_weeks: Container[Case], taken: Iterable[Plan] = ()
) -> Plan:
    """The same game and types of question, so the same difficulty, with other numbers."""
    draft = Draft(plan.setting, plan.cases)
    in_use = {case for other in (plan, *taken) for case in other.cases}
    entries = wish.questions if isinstance(wish.questions, tuple) else ()
    for slot, original in enumerate(plan.cases):
        rest, room = draft.without(slot), draft.height(original) + _SLACK
        listed = entries and entries[slot].kind is original.kind
        for avoided in (in_use, {original}):
            cases = (
                options(entries[slot], plan.setting, (*salt, slot))
                if listed
                else cases_of(original.kind, plan.setting, (*salt, slot))
            )
            unused = (case for case in cases if case not in avoided)
            if found := rest.first_fitting(unused, earlier_weeks.__contains__, room):
                draft.cases[slot] = found
                break
    return replace(plan, cases=tuple(draft.cases))


def with_replacements(plan: Plan, wish: Wish, salt: Salt, earlier_weeks: Container[Case]) -> Plan:
    """A first swap gives new numbers. Asked again, it gives a new type of question, and so on."""
    draft, seen = Draft(plan.setting, plan.cases), set(plan.cases)
    numbers = wish.settings.replace
    for turn, number in enumerate(numbers):
        if number > len(plan.cases):
            cause = f"There is no question {number} to replace; this sheet has {len(plan.cases)}."
            raise refusal(wish.place_of("replace"), cause, "Give a smaller number.", "replace")
        slot, swaps = number - 1, numbers[:turn].count(number)
        old, rest, own_salt = draft.cases[slot], draft.without(slot), (*salt, "swap", slot, swaps)
        on_sheet = {case.kind for case in draft.cases}
        others = sorted(
            shuffled(suitable_types(wish, plan.setting), *own_salt),
            key=lambda kind: (kind in on_sheet, abs(kind.step - old.kind.step)),
        )
        kinds = [*others, old.kind] if swaps % 2 else [old.kind, *others]
        room = max(rest.room, draft.height(old)) + _SLACK
        found = (
            rest.first_fitting(
                (case for case in cases_of(kind, plan.setting, own_salt) if case not in seen),
                earlier_weeks.__contains__,
                limit,
            )
            for limit, kind in chain(((room, k) for k in kinds), ((float("inf"), k) for k in kinds))
        )
        if (case := next(filter(None, found), None)) is None:
            cause = f"No other question is left that could stand as number {number}."
            raise refusal(
                wish.place_of("replace"), cause, "Keep it, or change the rules.", "replace"
            )
        draft.cases[slot] = case
        seen.add(case)
    return replace(plan, cases=tuple(draft.cases))
