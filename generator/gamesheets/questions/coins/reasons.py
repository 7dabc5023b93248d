"""Why a total cannot be paid, and why a gap is the last."""

from gamesheets.games.coins import Purse, purse_of
from gamesheets.questions.coins.showing import LONGEST_TRACK, equation, track
from gamesheets.sheet.blocks import Block
from gamesheets.sheet.text import Text, Voice

say = Voice("coins.reason")


def why_unpayable(purse: Purse, total: int) -> Text:
    *smaller, largest = purse.coins
    if total % purse.factor:
        return say("factor", total=total, factor=purse.factor)
    if total < purse.smallest:
        return say("too-small", total=total)
    return say(
        "leftovers" if total > largest else "too-big",
        total=total,
        largest=largest,
        counts=range(total // largest + 1),
        leftovers=range(total, -1, -largest),
        smaller=purse_of(*smaller).coins,
    )


def first_run(purse: Purse) -> range:
    """The payable totals just above the last gap, as many as the smallest coin."""
    return range(purse.gaps[-1] + 1, purse.gaps[-1] + 1 + purse.smallest)


def run_settles(purse: Purse, run: range) -> Text:
    sums = [equation(purse, total) for total in run]
    return say("run", sums=sums, smallest=purse.smallest, first=run[0], last=run[-1])


def run_in_brief(purse: Purse) -> Text:
    run = first_run(purse)
    return say("run-in-brief", gap=purse.gaps[-1], first=run[0], last=run[-1], smallest=len(run))


def why_last_gap(purse: Purse, drawn: bool = True) -> list[Block]:
    run = first_run(purse)
    picture = [track(purse, run[-1], run=run)] if drawn and run[-1] <= LONGEST_TRACK else []
    return [*picture, why_unpayable(purse, purse.gaps[-1]), run_settles(purse, run)]


def outcome(purse: Purse) -> Text:
    """All there is to say about which totals the coins can pay."""
    if purse.smallest == 1:
        kind = "every-total"
    elif purse.factor > 1:
        kind = "multiples"
    else:
        kind = "gaps"
    return say(kind, coins=purse.coins, factor=purse.factor, gaps=purse.gaps)
