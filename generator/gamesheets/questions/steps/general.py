"""Questions whose games are too long to work through, and so need a rule or a proof."""

from collections.abc import Sequence

from gamesheets.choosing import balanced
from gamesheets.games.steps import StepGame, StepRules
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, first_or_second, reason
from gamesheets.questions.steps.base import AFTER_A_LESSON, WholeGameType
from gamesheets.questions.steps.pools import StepSetting, run, runs_for, sized
from gamesheets.questions.steps.reasons import (
    is_run,
    pairs_fact,
    verdict_answer,
    who_wins,
    why_spaced,
    winner_fact,
    winner_of,
)
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Answers, Box, Bullets, Lines
from gamesheets.sheet.model import Question


class RunType(WholeGameType):
    styles = AFTER_A_LESSON

    def unsuitable(self, game: StepGame) -> str | None:
        return (
            None
            if game.spacing and is_run(game.steps)
            else "a long game with moves of 1 to some number"
        )


def _own_run_or_any(setting: StepSetting) -> list[tuple[int, ...]]:
    own = setting.rules.playable().steps
    simple = is_run(own) and len(own) > 1 and setting.grade <= 6
    return [own] if simple else runs_for(setting.grade)


class HugeTarget(RunType):
    name, grades, step = "huge-target", grades(4, 12), Step.GENERALISE

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        small = setting.grade <= 5 or setting.support
        sizes = range(61, 200, 7) if small else range(307, 1000, 37)
        return balanced(sized(setting, _own_run_or_any(setting), sizes), winner_of)

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        distance = abs(game.safe[-1] - game.start)
        rounds, remainder = divmod(distance, game.spacing or 1)
        voice = self.voice(
            rules, last=game.safe[-1], distance=distance, rounds=rounds, remainder=remainder
        )
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                Answers([first_or_second(game.first_wins), Box(voice("label"), remainder or "–")]),
                reason(voice, setting),
            ],
            worked=[why_spaced(rules), voice("worked"), who_wins(rules)],
            answer={"remainder": remainder, **verdict_answer(rules)},
            asks=frozenset({winner_fact(rules), ("by remainders",)}),
        )


class ProveStrategy(RunType):
    name, grades, step = "prove-strategy", grades(7, 12), Step.EXPLAIN

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        own = setting.rules.playable().steps
        all_steps = [steps for steps in runs_for(setting.grade) if steps != own]
        return balanced(sized(setting, all_steps, range(40, 100, 7)), winner_of)

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        said = [number for number in game.safe if number != game.start]
        voice = self.voice(rules, last=game.safe[-1], said=said, first=game.first_wins)
        parts = ("opening", "reply", "ending")
        frame = [explain(voice(f"holds-{part}"), 1, voice(f"frame-{part}")) for part in parts]
        unframed = [Lines(3, Open(voice("holds")))]
        proof = [voice(part) for part in parts]
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                Answers([first_or_second(game.first_wins)]),
                *(frame if setting.support else unframed),
            ],
            worked=[Bullets(proof, numbered=True), voice("full-answer")],
            answer={"spacing": game.spacing, **verdict_answer(rules)},
            asks=frozenset({pairs_fact(game), winner_fact(rules)}),
        )


class GeneralRule(RunType):
    name, grades, step, states_its_game = "general-rule", grades(7, 12), Step.GENERALISE, True

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        # The question is about every target, so one serves for all.
        return sized(setting, map(run, range(2, 16)), range(60, 61))

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game, voice = self.suitable_game(rules), self.voice(rules)
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                Answers([Box(voice("label"), voice("condition"), wide=True)]),
                reason(voice, setting),
            ],
            worked=[why_spaced(rules), voice("worked"), voice("full-answer")],
            answer={"modulus": game.spacing, "remainder": int(game.poison)},
            asks=frozenset({("design", game.steps), ("by remainders",)}),
        )
