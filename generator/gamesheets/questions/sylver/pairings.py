"""Winning by answering each pick with its partner."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from gamesheets.choosing import shuffled
from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.endless import mate
from gamesheets.games.sylver.positions import Position, position_of
from gamesheets.games.sylver.strategy import pairing
from gamesheets.games.sylver.sums import essential, is_removed
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_solvable,
    listed,
    state,
)
from gamesheets.questions.sylver.notes import explained
from gamesheets.questions.sylver.pictures import commas
from gamesheets.questions.sylver.pools import Pool, continued, pool_of, small_positions
from gamesheets.questions.sylver.proofs import written_pairs
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import NumberSet, between, how_many

FOUR_SIX, EIGHT_TWELVE = (4, 6), (8, 12)


def _is_paired(position: Position, most_legal: int) -> bool:
    return 7 <= position.bit_count() <= most_legal and bool(pairing(position))


@cache
def _paired_positions(most_legal: int) -> Pool:
    return pool_of(picks for picks, at in small_positions().items() if _is_paired(at, most_legal))


class CompletePairing(SylverQuestion[NothingMore]):
    name = "complete-pairing"
    grades = grades(6, 12)
    step = Step.EXPLAIN
    styles = ("lesson", "practice")
    given_type = NothingMore
    needs = "a small position that the second player wins by pairing up the legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        most = 7 if is_junior(setting) and not setting.stretch else 13
        own = continued(setting, lambda position: _is_paired(position, most))
        return own + _paired_positions(most)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 21) and len(pairing(position_of(rules.opening)) or ()) > 1

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        pairs = pairing(rules.position()) or ()
        others = written_pairs(pairs[1:])
        numbers = [number for pair in pairs for number in pair]
        voice = self.voice(
            rules,
            setting,
            state=state(rules),
            pairs=others,
            by_size=numbers == sorted(numbers),
        )
        return Question(
            voice,
            [
                voice("ask"),
                Answers([Box(voice("box"), Every(others), wide=True)]),
                reason(voice, setting, 3),
            ],
            [voice("worked")],
            {"pairs": [list(pair) for pair in pairs]},
            asks=facts(rules.opening, "replies"),
            prints=listed(rules.opening) | facts(rules.opening, "winner", "winning-pick"),
        )


class Challenges(Given):
    picks: Annotated[NumberSet, how_many(1, 6), between(2, 1000)]


class EndlessPairing(SylverQuestion[Challenges]):
    name = "endless-pairing"
    grades = grades(7, 12)
    step = Step.GENERALISE
    styles = ("lesson", "practice")
    given_type = Challenges
    needs = "the opening [4, 6] or [8, 12]"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        if self.suits(setting.rules):
            return (setting.rules,)
        return pool_of([FOUR_SIX] if is_junior(setting) else [FOUR_SIX, EIGHT_TWELVE])

    def suits(self, rules: SylverRules) -> bool:
        return essential(rules.opening) in (FOUR_SIX, EIGHT_TWELVE)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[Challenges]:
        """One pick for each remainder, so that adding and subtracting both come up."""
        kinds = [range(21, 100, 4), range(23, 100, 4)]
        if essential(rules.opening) == FOUR_SIX:
            kinds.append(range(101, 400, 2))
        else:
            kinds += [range(34, 100, 8), range(38, 100, 8)]
        draws = zip(*(shuffled(kind, kind.start)[:3] for kind in kinds), strict=True)
        return [Challenges(picks=picks) for picks in draws]

    def ask(self, rules: SylverRules, given: Challenges, setting: SylverSetting) -> Question:
        opening = essential(rules.opening)
        if removed := [pick for pick in given.picks if is_removed(pick, opening)]:
            cause = f"The opening has already removed {commas(removed)}."
            raise BadValue(cause, "Use legal numbers.", "given")
        simple = opening == FOUR_SIX
        lows = [n for n in range(2, 14 if simple else 19) if not is_removed(n, opening)]
        voice = self.voice(
            rules,
            setting,
            simple=simple,
            pairs=written_pairs([(low, mate(low)) for low in lows if low < mate(low)]),
            subtracts=any(mate(pick) < pick for pick in given.picks),
        )
        boxes = [Box(voice("box", pick=pick), mate(pick)) for pick in given.picks]
        return Question(
            voice,
            [voice("ask"), Answers(boxes), reason(voice, setting)],
            [voice("worked"), *explained("four-six" if simple else "eight-twelve")],
            {"replies": [[pick, mate(pick)] for pick in given.picks]},
            asks=frozenset({"sylver-endless-pairing"}),
            prints=facts(opening, "winner", "endless"),
        )
