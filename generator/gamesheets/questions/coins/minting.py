"""A first taste of Sylver Coinage: the gaps become the moves of a game."""

from collections.abc import Sequence
from functools import cache

from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import ONCE_TAUGHT, CoinsOnly, CoinsOnlyQuestion
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.questions.coins.showing import facts
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Block, Box, Entry, Table
from gamesheets.sheet.model import Question

MOST_GAPS = 7


def _minted(purse: Purse, coin: int) -> Purse:
    return purse_of(*purse.coins, coin)


@cache
def _winning_coins(purse: Purse) -> tuple[int, ...]:
    """The first gap is 1, which loses at once."""
    return tuple(coin for coin in purse.gaps[1:] if not _winning_coins(_minted(purse, coin)))


class MintingGame(CoinsOnlyQuestion):
    name = "minting-game"
    grades = grades(7, 12)
    step = Step.CHANGE
    styles = ONCE_TAUGHT
    cure = f"Give coins that leave 3 to {MOST_GAPS} totals unpaid, and a win for the first player."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        most = pools.by_level(setting, 6, 6, MOST_GAPS)
        small = pools.coprime(2, 2 * most) + pools.coprime(3, 2 * most) + pools.coprime(4, 9)
        return [r for r in pools.with_own(small, setting) if len(r.purse.gaps) <= most]

    def suits(self, purse: Purse) -> bool:
        small = pools.has_last_gap(purse) and 3 <= len(purse.gaps) <= MOST_GAPS
        return small and bool(_winning_coins(purse))

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        winning = _winning_coins(purse)
        after = _minted(purse, winning[0])
        rows: list[list[Entry]] = []
        for attempt in after.gaps[1:]:
            reply = _winning_coins(_minted(after, attempt))[0]
            left = _minted(_minted(after, attempt), reply).gaps
            rows.append([attempt, reply, ", ".join(map(str, left))])
        replies = [f"{attempt}→{reply}" for attempt, reply, _ in rows]
        say = self.voice(rules, gaps=purse.gaps, winning=winning, left=after.gaps, replies=replies)
        worked: list[Block] = [say("found")]
        if rows:
            worked += [Table([say("they"), say("you"), say("left")], rows), say("and-so-on")]
        return Question(
            say,
            prompt=[say("ask"), Answers([Box(say("box"), AnyOf(winning))]), reason(say, setting)],
            worked=worked,
            answer={"winning_coins": winning},
            asks=facts(purse, "minting"),
            prints=facts(purse, "one-total", "totals", "largest", "run"),
        )
