"""Gives the room that is left on a worksheet's pages to the lines for its answers."""

from dataclasses import replace
from itertools import groupby

from gamesheets.rendering.documents import Copy
from gamesheets.rendering.engine import Layout
from gamesheets.rendering.html import Page
from gamesheets.sheet.blocks import Lines

_LINES_OF_A_PROOF = 3
_FEWEST_WORTH_ADDING = 3


def _most(count: int) -> int:
    """Beyond this, more lines would only suggest that an essay is wanted."""
    return count * (3 if count >= _LINES_OF_A_PROOF else 2)


def _shares(counts: list[int], spare: int) -> list[int]:
    """The new counts, grown in proportion to the old."""
    grown = list(counts)
    for _ in range(min(spare, sum(map(_most, counts)) - sum(counts))):
        grown[min(range(len(counts)), key=lambda at: (grown[at] / _most(counts[at]), -at))] += 1
    return grown


def with_more_lines(page: Page, layout: Layout) -> Page | None:
    """None when there is too little to gain. It never looks at an answer, nor moves a question."""
    copy = page.view
    assert isinstance(copy, Copy)
    prompts, added = [list(prompt) for prompt in copy.sheet.prompts], 0
    places = zip(prompts, layout.places("together"), strict=False)
    for _, group in groupby(places, key=lambda place: place[1][0]):
        on_page = list(group)
        _, (_, points_left) = on_page[-1]
        slots = [
            (prompt, at)
            for prompt, _ in on_page
            for at, block in enumerate(prompt)
            if isinstance(block, Lines) and block.count
        ]
        counts = [prompt[at].count for prompt, at in slots]
        grown = _shares(counts, int(points_left / page.look.rule_points - 0.5))
        for (prompt, at), count in zip(slots, grown, strict=True):
            prompt[at] = replace(prompt[at], count=count)
        added += sum(grown) - sum(counts)
    if added < _FEWEST_WORTH_ADDING:
        return None
    return replace(page, view=replace(copy, sheet=replace(copy.sheet, prompts=prompts)))
