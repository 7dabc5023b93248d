"""Questions about safe numbers that are not evenly spaced."""

from collections.abc import Sequence

from gamesheets.choosing import balanced
from gamesheets.games.steps import StepGame, StepRules, safe_distances
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.steps.base import AFTER_A_LESSON, WholeGameType
from gamesheets.questions.steps.pictures import has_a_track, helping_track, safe_track
from gamesheets.questions.steps.pools import StepSetting, run, sized, uneven_steps, valid
from gamesheets.questions.steps.reasons import (
    first_or_second,
    how_to_find_safe,
    safe_fact,
    who_wins,
    why,
    winner_fact,
    winner_of,
)
from gamesheets.questions.steps.whole_games import (
    marking_space,
    needs_a_short_list,
    strategy_answer,
)
from gamesheets.sheet.blocks import Answers, Box, Choice, Lines
from gamesheets.sheet.figures import Cell, Grid, Mark
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text

_LONGEST_PROOF = 22


class UnevenGaps(WholeGameType):
    name, grades, step = "uneven-gaps", grades(6, 12), Step.CHANGE
    styles = AFTER_A_LESSON

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        own = setting.rules.playable().steps
        return balanced(
            sized(setting, (s for s in uneven_steps(setting) if s != own), range(15, 22)), winner_of
        )

    def unsuitable(self, game: StepGame) -> str | None:
        if len(set(game.gaps)) <= 1:
            return "gaps of several sizes"
        # A number that tests as safe and never comes up would leave the gaps open to argument.
        if game.safe != list(filter(game.is_safe, range(game.start, game.end + 1))):
            return "a race in which every safe number can come up"
        return needs_a_short_list(game)

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        voice = self.voice(rules, gaps=game.gaps[::-1])
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *marking_space(rules, setting, True),
                Answers([Box(voice("label"), wide=True), first_or_second()]),
            ],
            short=voice("short"),
            worked=[
                how_to_find_safe(rules),
                why(rules, game.safe[-2]),
                safe_track(rules),
                voice("worked"),
                who_wins(rules),
            ],
            answer={"gaps": game.gaps[::-1], **strategy_answer(rules)},
            asks=frozenset({safe_fact(rules), winner_fact(rules), ("pattern", game.steps)}),
        )


def _exact(game: StepGame) -> StepGame:
    return StepGame(game.start, game.end, game.steps, game.poison, overshoot=False)


def _changes(game: StepGame) -> list[int]:
    return sorted(set(game.safe) ^ set(_exact(game).safe))


class OvershootTwist(WholeGameType):
    name, grades, step = "overshoot-twist", grades(6, 12), Step.EXPLAIN
    styles = AFTER_A_LESSON

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        exact = sized(setting, [*uneven_steps(setting), run(2), run(3), run(4)], range(13, 22))
        games = [game for rules in exact for game in valid(rules, overshoot="allowed")]
        return balanced(games, lambda rules: bool(_changes(rules.playable())))

    def unsuitable(self, game: StepGame) -> str | None:
        fits = game.overshoot and game.end in game.numbers and has_a_track(game)
        return None if fits else "a short race with overshoot: allowed, whose target can be said"

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        changes, exact = _changes(game), rules.changed(overshoot="forbidden")
        voice = self.voice(rules, changes=changes, exact=exact.playable().safe)
        worked = [voice("lists"), voice("differ" if changes else "same")]
        if changes:
            worked += [
                voice("with", reason=why(rules, changes[-1])),
                voice("without", reason=why(exact, changes[-1])),
            ]
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *helping_track(rules),
                Answers([Choice(voice("label"), [Text("common.yes"), Text("common.no")])]),
                Lines(2, voice("starter") if setting.support else Text("steps.because")),
            ],
            short=voice("short-differ" if changes else "short-same"),
            worked=worked,
            answer={"changed": changes},
            asks=frozenset({safe_fact(rules), safe_fact(exact)}),
        )


class FindPeriod(WholeGameType):
    name, grades, step = "find-period", grades(8, 12), Step.GENERALISE
    states_its_game, styles, own_game_first = True, AFTER_A_LESSON, True

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        # The target plays no part, so one that every set of steps can reach serves for all.
        return sized(setting, uneven_steps(setting), range(60, 61))

    def unsuitable(self, game: StepGame) -> str | None:
        period = game.period()
        short = period and sum(period) + game.steps[-1] <= _LONGEST_PROOF and not game.spacing
        return None if short else "uneven safe numbers whose pattern repeats soon"

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        first, length = game.period() or (0, 0)
        safe = safe_distances(game.steps, game.poison, game.overshoot, _LONGEST_PROOF)
        distances = [distance for distance in range(_LONGEST_PROOF) if safe[distance]]
        window = game.steps[-1]
        voice = self.voice(
            rules,
            distances=distances,
            period=length,
            window=window,
            first=first,
            earlier=(first, first + window - 1),
            later=(first + length, first + length + window - 1),
            farthest=_LONGEST_PROOF - 1,
            can_stick=game.steps[0] > 1 and not game.overshoot,
        )
        filled = [Cell(d, Mark.RING if safe[d] else Mark.NONE) for d in range(_LONGEST_PROOF)]
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                Grid(voice("picture"), [Cell(cell.label) for cell in filled]),
                Answers([Box(voice("label"))]),
                Lines(3, voice("starter") if setting.support else None),
            ],
            short=voice("short"),
            worked=[Grid(voice("picture-filled"), filled), voice("worked"), voice("full-answer")],
            answer={"period": length, "safe_distances": distances},
            asks=frozenset({("pattern", game.steps)}),
        )
