"""The binary method: write the piles in columns, and prove that it works."""

from collections.abc import Sequence
from typing import Annotated, Literal

from gamesheets.games.nim import Nim, NimRules, nim_sum
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import (
    ONCE_TAUGHT,
    NimQuestion,
    PilesOnly,
    PilesQuestion,
    unsuitable,
)
from gamesheets.questions.nim.methods import Method, NimSetting, taught
from gamesheets.questions.nim.reasons import winning_replies
from gamesheets.questions.nim.showing import (
    all_written,
    column_table,
    move_words,
    odd_columns,
    say,
    verdicts,
)
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import one_of

Lemma = Literal["spoils", "restores", "odd-count"]


class ExtraPile(PilesQuestion):
    name = "extra-pile"
    grades = grades(8, 12)
    step = Step.USE
    styles = ONCE_TAUGHT
    cure = "Give piles that the first player wins, one of them larger than 1."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return pools.first_player_games(setting) if taught(setting) is Method.BINARY else ()

    def suits(self, rules: NimRules) -> bool:
        return max(rules.piles) > 1 and nim_sum(rules.piles) > 0

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        columns, size = odd_columns(rules.piles), nim_sum(rules.piles)
        say_here = self.voice(rules, setting, columns=columns, size=size, table=not setting.stretch)
        table = [] if setting.stretch else [column_table(rules.piles, int(setting.support))]
        return Question(
            say_here,
            prompt=[say_here("ask"), *table, Answers([Box(say_here("box"), size)])],
            worked=[column_table(rules.piles), say_here("found")],
            answer={"odd_columns": columns, "size": size},
            asks=verdicts(rules),
            finds=verdicts(rules, (*rules.piles, size)),
        )


class Part(Given):
    lemma: Annotated[Lemma, one_of(Lemma)]


class ProveColumns(NimQuestion[Part]):
    """The lemmas are about columns only, so they hold under either ending."""

    name = "prove-columns"
    grades = grades(9, 12)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    given_type = Part

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return pools.any_games(setting) if taught(setting) is Method.BINARY else ()

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Part]:
        if nim_sum(rules.piles) == 0:
            return [Part(lemma="spoils")]
        return [Part(lemma="restores"), *([] if setting.support else [Part(lemma="odd-count")])]

    def build(self, rules: NimRules, given: Part, setting: NimSetting) -> Question:
        if (nim_sum(rules.piles) == 0) != (given.lemma == "spoils"):
            cure = 'Use "spoils" when every column is even, and another lemma when one is odd.'
            raise unsuitable(self.name, rules, cure)
        normal = Nim(rules.piles)
        moves = normal.winning_moves(rules.piles)
        say_here = self.voice(
            rules,
            setting,
            lemma=given.lemma,
            columns=odd_columns(rules.piles),
            moves=move_words(moves),
            left=all_written(winning_replies(normal, rules.piles)),
        )
        first_part: dict[Lemma, list[Block]] = {
            "spoils": [],
            "restores": [Answers([Box(say("take"), AnyOf(move_words(moves)), wide=True)])],
            "odd-count": [Answers([Box(say_here("count"), len(moves))])],
        }
        return Question(
            say_here,
            prompt=[
                say_here(f"ask-{given.lemma}"),
                *first_part[given.lemma],
                reason(say_here, setting, 3 if moves else 4),
            ],
            worked=[column_table(rules.piles), say_here("example"), say_here(given.lemma)],
            answer={"evening_moves": moves},
            asks=frozenset({("nim-lemma", given.lemma), *(verdicts(rules) if moves else ())}),
            prints=frozenset() if moves else verdicts(rules),
        )
