"""Statements about every game: always, sometimes or never true."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator

from gamesheets.games.sylver import SylverRules
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, how_often
from gamesheets.questions.sylver.base import SylverQuestion, SylverSetting
from gamesheets.questions.sylver.pools import pool_of
from gamesheets.sheet.blocks import Answers
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text
from gamesheets.values.words import read_word

# Small theorems. The wording proves each, and the tests check each by search.
CLAIMS: Mapping[str, str] = {
    "smaller-stay": "always",
    "largest-alone": "always",
    "neighbors-finite": "always",
    "largest-wins": "sometimes",
    "odd-finite": "sometimes",
    "removes-others": "sometimes",
    "even-removes-odd": "never",
    "two-left": "never",
    "two-removed-sum": "never",
}


class Claim(Given):
    claim: Annotated[str, BeforeValidator(lambda typed: read_word(typed, list(CLAIMS)))]


class JudgeClaim(SylverQuestion[Claim]):
    """A claim is about all positions, so the rules play no part."""

    name = "judge-claim"
    grades = grades(6, 12)
    step = Step.GENERALISE
    given_type = Claim
    about_any_position = True

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return pool_of([(4, 5)])

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[Claim]:
        return [Claim(claim=claim) for claim in CLAIMS]

    def ask(self, rules: SylverRules, given: Claim, setting: SylverSetting) -> Question:
        truth = CLAIMS[given.claim]
        voice = self.voice(rules, setting)
        holds = voice(f"{given.claim}.why")
        return Question(
            voice,
            [
                voice("ask", claim=voice(f"{given.claim}.claim")),
                Answers([how_often(truth)]),
                explain(holds),
            ],
            [voice("worked", truth=Text(f"common.{truth}"), reason=holds), voice(f"needs-{truth}")],
            {"truth": truth},
            asks=frozenset({("sylver-claim", given.claim)}),
        )
