"""Set up piles that the second player wins."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Annotated

from gamesheets.games.nim import Move, NimRules, Position, resized
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, explain_if_stretch
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import NimQuestion, PilesOnly, PilesQuestion, unsuitable
from gamesheets.questions.nim.methods import Method, NimSetting, method_for, taught
from gamesheets.questions.nim.reasons import grounds, why
from gamesheets.questions.nim.showing import (
    all_written,
    letter,
    move_fields,
    say,
    shown,
    verdicts,
)
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, between

LARGEST_HEAP = 60
# Sharing a heap in two settles these claims, so one sheet does not ask both.
PAIR_CLAIMS = frozenset(
    ("nim-family", family) for family in ("one-apart", "odd-pair-total", "even-pair-total")
)


def _additions(rules: NimRules) -> list[Move]:
    sizes = enumerate(zip(rules.piles, rules.playable().safe_sizes(rules.piles), strict=True))
    return [(pile, safe - size) for pile, (size, safe) in sizes if safe > size]


class AddCounters(PilesQuestion):
    name = "add-counters"
    grades = grades(1, 12)
    step = Step.CHANGE
    cure = "Give piles that become safe when one of them grows, such as [3, 5]."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        games = pools.first_player_games(setting)
        if setting.style != "investigate":
            return games
        largest = max(max(rules.piles) for rules in games)
        return [r for r in games if max(r.playable().safe_sizes(r.piles)) <= largest]

    def suits(self, rules: NimRules) -> bool:
        return bool(_additions(rules))

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        game, method, additions = (
            rules.playable(),
            method_for(rules.piles, setting),
            _additions(rules),
        )
        made = [resized(rules.piles, pile, rules.piles[pile] + more) for pile, more in additions]
        options = [say("addition", pile=letter(pile), amount=more) for pile, more in additions]
        say_here = self.voice(rules, setting, options=options, made=all_written(made))
        fields = move_fields(rules.piles, additions, amount=say_here("box"))
        because = explain_if_stretch(setting, why(game, made[0], method))
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), fields, *because],
            worked=[say_here("found"), *grounds(game, made[0], method)],
            answer={"additions": additions},
            asks=verdicts(rules),
            finds=verdicts(rules, *made),
        )


class Shares(Given):
    parts: Annotated[Number, between(2, 3)]


def _safe_shares(rules: NimRules, parts: int) -> list[Position]:
    total, game = sum(rules.piles), rules.playable()
    starts = combinations_with_replacement(range(1, total // 2 + 1), parts - 1)
    shares = [(*start, total - sum(start)) for start in starts]
    return [piles for piles in shares if piles[-1] >= piles[-2] and game.is_safe(piles)]


class ShareOut(NimQuestion[Shares]):
    """The rules hold one heap, which is to be shared out."""

    name = "share-out"
    grades = grades(1, 12)
    step = Step.GENERALISE
    given_type = Shares

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        method = taught(setting)
        if method is Method.COPYING:
            totals = range(5, 21 if setting.young or setting.style == "investigate" else 45)
        elif method is Method.BINARY and setting.style != "investigate":
            totals = range(10, pools.by_level(setting, 32, 46, LARGEST_HEAP), 2)
        else:
            return ()
        return pools.games_of([(total,) for total in totals], setting.rules.play)

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Shares]:
        if not self._is_heap(rules):
            return []
        if taught(setting) is Method.COPYING:
            return [Shares(parts=2)]
        return [Shares(parts=3)] if _safe_shares(rules, 3) else []

    @staticmethod
    def _is_heap(rules: NimRules) -> bool:
        return len(rules.piles) == 1 and 4 <= rules.piles[0] <= LARGEST_HEAP

    def build(self, rules: NimRules, given: Shares, setting: NimSetting) -> Question:
        if not self._is_heap(rules):
            raise unsuitable(self.name, rules, f"Give one pile of 4 to {LARGEST_HEAP} counters.")
        shares = _safe_shares(rules, given.parts)
        if given.parts == 3 and not shares:
            raise unsuitable(self.name, rules, "Give an even total that is not a power of 2.")
        say_here = self.voice(
            rules, setting, total=rules.piles[0], parts=given.parts, shares=all_written(shares)
        )
        asks = verdicts(rules, rules.piles, *shares)
        holds = why(rules.playable(), shares[0], Method.BINARY) if shares else say_here("odd")
        piles = AnyOf(all_written(shares)) if shares else say_here("impossible")
        return Question(
            say_here,
            prompt=[
                say_here("ask"),
                Answers([Box(say_here("box"), piles, wide=True)]),
                explain(holds, 1 + setting.stretch),
            ],
            worked=[say_here("found" if shares else "impossible"), holds],
            answer={"shares": shares},
            asks=asks | PAIR_CLAIMS if given.parts == 2 else asks,
        )
