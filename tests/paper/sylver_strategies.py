"""Reads a printed Sylver strategy, and follows it blindly against every way of playing."""

import re
from dataclasses import dataclass

from tests.oracles.sylver import after, legal, mover_wins, winning
from tests.paper.transcript import either, when

_IDEA = re.compile(r"^(?:The idea: answer in pairs|(?:Pick \d+\. )?Only 1 is left, and).*\n?", re.M)
_TABLE = re.compile(r"^((?:Keep to those|Those same).*)\nRow \|.*\n((?:[A-Z]+ \| \{.*\n?)+)", re.M)
_TOO_LONG = re.compile(r"^These are only the first replies.*\n?", re.M)


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def replies_from(left):
    return {pick: winning(after(left, pick)) for pick in sorted(left - {1})}


def arrows(replies):
    return [[pick, "→", either(found)] for pick, found in replies.items() if found]


@dataclass
class Strategy:
    pick: int | None
    safe: frozenset
    pairs: list
    others: list
    is_elsewhere: bool


def _cut(pattern, transcript):
    if found := pattern.search(transcript.text):
        transcript.text = transcript.text[: found.start()] + transcript.text[found.end() :]
    return found


def _follow(lead, lines, safe, usual):
    rows = {}
    for line in lines.splitlines():
        name, position, entries = (cell.strip() for cell in line.split("|"))
        replies = re.findall(r"(\d+)→(\d+) \(([A-Z]+)\)", entries)
        rows[name] = (
            numbers(position),
            [(int(pick), int(reply), row) for pick, reply, row in replies],
        )
    seen, waiting = set(), [("A", safe)]
    while waiting:
        name, left = waiting.pop()
        picks, replies = rows[name]
        assert legal(picks) == left and [pick for pick, _, _ in replies] == sorted(left - {1})
        if name not in seen:
            seen.add(name)
            assert all(reply != 1 for _, reply, _ in replies)
            waiting += [(row, after(after(left, pick), reply)) for pick, reply, row in replies]
    assert seen == set(rows)
    odd = sum(reply != usual[pick] for _, replies in rows.values() for pick, reply, _ in replies)
    assert numbers(lead) == [odd] * bool(odd)


def read_strategy(transcript, left, elsewhere=False):
    """Takes the strategy out of the transcript, so that the caller reads only the rest."""
    idea = _cut(_IDEA, transcript)[0]
    pick = next((int(n) for n in re.findall(r"Pick (\d+)", idea)), None)
    safe = after(left, pick) if pick else left
    assert not mover_wins(safe)
    pairs, others = (
        [(int(a), int(b)) for a, b in re.findall(rf"(\d+) ?{arrow} ?(\d+)", idea)] for arrow in "↔→"
    )
    entries = [*pairs, *((b, a) for a, b in pairs), *others]
    usual = dict(entries)
    assert sorted(first for first, _ in entries) == sorted(safe - {1})
    assert all(reply in winning(after(safe, first)) for first, reply in entries)
    table, too_long = _cut(_TABLE, transcript), _cut(_TOO_LONG, transcript)
    pointed = "teacher’s notes" in transcript.text
    assert bool(table) + bool(too_long) + pointed == (len(usual) > 2) and (elsewhere or not pointed)
    if table:
        _follow(*table.groups(), safe, usual)
    # A reply that would pair two numbers which have no partner must not be passed over.
    single = {first for first, _ in others}
    assert table is None or not any(
        b in single and a in after(safe, b) for a in single for b in winning(after(safe, a))
    )
    return Strategy(pick, safe, pairs, others, pointed)


def read_plan(strategy):
    """The same strategy in a pupil's words."""
    return [strategy.pick, strategy.pairs, strategy.others, when(not strategy.pairs, "only 1")]
