"""Questions about safe numbers that are not evenly spaced."""

from collections.abc import Sequence

from gamesheets.choosing import balanced
from gamesheets.games.steps import StepGame, StepRules, safe_distances
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import WHY, first_or_second, reason, yes_or_no
from gamesheets.questions.steps.base import AFTER_A_LESSON, WholeGameType
from gamesheets.questions.steps.pictures import has_a_track, helping_track, to_circle
from gamesheets.questions.steps.pools import StepSetting, run, sized, uneven_steps, valid
from gamesheets.questions.steps.reasons import (
    how_to_find_safe,
    list_fact,
    number_facts,
    safe_fact,
    who_wins,
    why,
    winner_of,
    written_fact,
)
from gamesheets.questions.steps.whole_games import (
    listing_facts,
    marking_space,
    needs_a_short_list,
    strategy_answer,
)
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.figures import Cell, Grid
from gamesheets.sheet.model import Question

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
        gaps = game.gaps[::-1]
        voice = self.voice(rules, gaps=gaps)
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *marking_space(rules, setting, True),
                Answers(
                    [Box(voice("label"), Every(gaps), wide=True), first_or_second(game.first_wins)]
                ),
            ],
            worked=[
                how_to_find_safe(rules),
                why(rules, game.safe[-2]),
                voice("worked"),
                who_wins(rules),
            ],
            answer={"gaps": gaps, **strategy_answer(rules)},
            asks=listing_facts(rules) | {("pattern", game.steps)},
            finds=number_facts(rules, game.safe),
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
                Answers([yes_or_no(voice("label"), bool(changes))]),
                reason(voice, setting, label=WHY),
            ],
            worked=worked,
            answer={"changed": changes},
            asks=frozenset(
                {safe_fact(rules), safe_fact(exact), list_fact(rules), list_fact(exact)}
            ),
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
            period=length,
            window=window,
            first=first,
            earlier=(first, first + window - 1),
            later=(first + length, first + length + window - 1),
            farthest=_LONGEST_PROOF - 1,
            can_stick=game.steps[0] > 1 and not game.overshoot,
        )
        track = Grid(voice("picture"), [Cell(distance) for distance in range(_LONGEST_PROOF)])
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                to_circle(track, distances),
                Answers([Box(voice("label"), length)]),
                reason(voice, setting, 3),
            ],
            worked=[voice("worked"), voice("full-answer")],
            answer={"period": length, "safe_distances": distances},
            asks=frozenset({("pattern", game.steps), written_fact(distances)}),
        )
