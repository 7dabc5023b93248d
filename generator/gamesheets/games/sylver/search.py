"""Who wins a finite position. Callers check the budget first."""

from gamesheets import limits
from gamesheets.games.sylver.positions import Position, after, moves
from gamesheets.games.sylver.sums import Picks

NO_WIN = 0
TWO_AND_THREE = 0b1100
FROM_FOUR = ~0b1111


class Solver:
    """Remembers one winning pick, or NO_WIN, for each position that it has met.

    Threads need no lock: an entry is written once it is final, and a full memo is replaced
    rather than emptied, so a search under way keeps the one that it began with.
    """

    def __init__(self, capacity: int = limits.SYLVER_POSITIONS) -> None:
        self.capacity = capacity
        self.memo: dict[Position, int] = {}

    def winning_move(self, position: Position) -> int:
        """The smallest winning pick, or NO_WIN."""
        known = self.memo.get(position)
        if known is not None:
            return known
        if len(self.memo) > self.capacity:
            self.memo = {}
        return _search(position, self.memo)

    def winning_moves(self, position: Position) -> Picks:
        return tuple(
            pick for pick in moves(position) if self.winning_move(after(position, pick)) == NO_WIN
        )


def _search(position: Position, memo: dict[Position, int]) -> int:
    # 2 and 3 answer each other: neither wins while both are legal, and the last of them does.
    small = position & TWO_AND_THREE
    if small != TWO_AND_THREE:
        return small.bit_length() - 1 if small else NO_WIN
    sums, width = ~position, position.bit_length()
    untried = position & FROM_FOUR
    # Small picks go first: they leave small positions, which also keeps the recursion shallow.
    # `numbers_in` and `after` are written out because nearly all the time is spent here.
    while untried:
        lowest = untried & -untried
        untried ^= lowest
        pick = lowest.bit_length() - 1
        grown, step = sums | sums << pick, 2 * pick
        while step < width:
            grown |= grown << step
            step *= 2
        child = ~grown
        reply = memo.get(child)
        if reply is None:
            reply = _search(child, memo)
        if reply == NO_WIN:
            memo[position] = pick
            return pick
        if reply > pick:
            # A larger reply cannot remove the pick, so it would lose to the pick in its turn.
            untried &= ~(1 << reply)
    memo[position] = NO_WIN
    return NO_WIN


_shared = Solver()
winning_move = _shared.winning_move
winning_moves = _shared.winning_moves


def is_safe(position: Position) -> bool:
    """Whether the player who has just made this position can force a win."""
    return winning_move(position) == NO_WIN
