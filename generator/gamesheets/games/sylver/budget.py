"""Which positions the search takes on. They are counted first, so the memo plays no part."""

from functools import lru_cache
from itertools import islice

from gamesheets import limits
from gamesheets.games.sylver.positions import Position, reachable

USUAL_LEGAL_NUMBERS = 100


@lru_cache(maxsize=4096)
def cost(position: Position, budget: int) -> int | None:
    """How many positions can arise, or None when that is over the budget.

    Where unusually many numbers are legal each position takes longer, and counts for more.
    """
    weight = max(1, position.bit_count() // USUAL_LEGAL_NUMBERS)
    spent = weight * sum(1 for _ in islice(reachable(position), budget // weight + 1))
    return spent if spent <= budget else None


def within_budget(position: Position) -> bool:
    return cost(position, limits.SYLVER_POSITIONS) is not None
