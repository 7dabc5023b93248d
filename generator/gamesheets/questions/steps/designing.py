"""Questions that run backwards: from who wins, or from the safe numbers, to the rules."""

from collections.abc import Sequence
from typing import Annotated

from gamesheets import limits
from gamesheets.games.steps import StepGame, StepRules, reachable_offsets
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain
from gamesheets.questions.steps.base import AFTER_A_LESSON, StepType
from gamesheets.questions.steps.pools import StepSetting, run, runs_for, sized, uneven_steps
from gamesheets.questions.steps.reasons import (
    is_run,
    list_fact,
    number_facts,
    pairs_fact,
    safe_fact,
    size_fact,
    steps_phrase,
    why_spaced,
)
from gamesheets.sheet.answers import AnyOf, Every
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, between

_LARGEST_HIDDEN = 9


class Lowest(Given):
    """The range runs from here up to the size of the question's own game."""

    lowest: Annotated[Number, between(1, limits.TARGET)]


def _possible_sizes(game: StepGame, lowest: int) -> list[int]:
    """A race must be able to land on its target; a pile may be any size that allows a move."""
    sums = reachable_offsets(game.steps, game.length)
    if game.direction < 0:
        return list(range(max(lowest, game.steps[0]), game.length + 1))
    return [size for size in range(lowest, game.length + 1) if game.overshoot or sums >> size & 1]


def _second_player_sizes(game: StepGame, lowest: int) -> list[int]:
    sizes = _possible_sizes(game, lowest)
    return [size for size in sizes if game.is_safe(game.end - game.direction * size)]


class DesignGame(StepType[Lowest]):
    name, grades, step, given_type = "design-game", grades(2, 12), Step.GENERALISE, Lowest
    states_its_game = True

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        steps = setting.rules.playable().steps
        top = (
            20
            if setting.young
            else 40
            if setting.grade <= 7 or setting.style == "investigate"
            else 70
        )
        return sized(setting, [steps], range(top // 2 + 2, top + 1))

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[Lowest]:
        game = rules.playable()
        lowest = game.length - max(game.steps[-1] + game.steps[0], 6 if setting.young else 9)
        usable = lowest > game.steps[-1] and min(game.start, game.end) == 0
        return [Lowest(lowest=lowest)] if usable and _second_player_sizes(game, lowest) else []

    def build(self, rules: StepRules, given: Lowest, setting: StepSetting) -> Question:
        game = rules.playable()
        sizes = _second_player_sizes(game, given.lowest)
        if not sizes or min(game.start, game.end) or game.length - given.lowest > 100:
            cure = "Start from 0, with a range of 100 at most that holds such a game."
            raise BadValue("This range has no list of games for the second player.", cure, "lowest")
        voice = self.voice(
            rules,
            lowest=given.lowest,
            highest=game.length,
            sizes=sizes,
            every=setting.stretch,
            all_sizes=_second_player_sizes(game, 1),
            can_stick=game.steps[0] > 1 and not game.overshoot,
            exactly=len(_possible_sizes(game, given.lowest)) <= game.length - given.lowest,
            by_parity=len({size % 2 for size in _second_player_sizes(game, 1)}) == 1,
        )
        method = voice("by-spacing" if game.spacing and is_run(game.steps) else "by-testing")
        wanted = Every(sizes) if setting.stretch else AnyOf(sizes)
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *([voice("help")] if setting.support else []),
                Answers([Box(voice("label"), wanted, wide=setting.stretch)]),
                explain(method),
            ],
            worked=[voice("test"), method],
            answer={"sizes": sizes},
            asks=frozenset({("design", game.steps), *(size_fact(game, size) for size in sizes)}),
            # In take-away a size is itself a safe number.
            finds=number_facts(rules, sizes if game.direction < 0 else []),
        )


class Hidden(Given):
    """The move that is kept secret. Without one, the moves are 1 up to a secret number."""

    hidden: Number | None = None


def _fitting(rules: StepRules, hidden: int | None) -> list[int]:
    game = rules.playable()
    known = tuple(step for step in game.steps if step != hidden)
    guesses = {
        guess: run(guess) if hidden is None else tuple(sorted((*known, guess)))
        for guess in range(1, (game.length if hidden is None else _LARGEST_HIDDEN) + 1)
        if hidden is None or guess not in known
    }
    return [
        guess
        for guess, steps in guesses.items()
        if StepGame(game.start, game.end, steps, game.poison, game.overshoot).safe == game.safe
    ]


def _before(game: StepGame, step: int) -> list[int]:
    """The safe numbers from which a move of this size could be made."""
    return [n for n in game.safe if game.left(n) >= (1 if game.overshoot else step)]


def _can_hide(game: StepGame, hidden: int | None) -> bool:
    if not 3 <= len(game.safe) <= 16 or game.length > 100:
        return False
    if hidden is None:
        return is_run(game.steps)
    return hidden in game.steps[1:] and hidden <= _LARGEST_HIDDEN and game.steps[0] == 1


class DeduceRules(StepType[Hidden]):
    name, grades, step, given_type = "deduce-rules", grades(4, 12), Step.GENERALISE, Hidden
    states_its_game, styles = True, AFTER_A_LESSON

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        own = setting.rules.playable()
        uneven = setting.grade >= 8 or not is_run(own.steps)
        all_steps = uneven_steps(setting) if uneven else runs_for(setting.grade + 3)
        return sized(
            setting, [steps for steps in all_steps if steps[0] == 1 and steps != own.steps]
        )

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[Hidden]:
        game = rules.playable()
        hidden = None if is_run(game.steps) else game.steps[-1]
        return [Hidden(hidden=hidden)] if _can_hide(game, hidden) else []

    def build(self, rules: StepRules, given: Hidden, setting: StepSetting) -> Question:
        game, hidden = rules.playable(), given.hidden
        if not _can_hide(game, hidden):
            cure = (
                f"Use a short game that allows 1, and hide another move of up to {_LARGEST_HIDDEN}."
            )
            raise BadValue("These rules cannot be deduced from their safe numbers.", cure, "hidden")
        fitting = _fitting(rules, hidden)
        voice = self.voice(
            rules,
            known=steps_phrase(tuple(step for step in game.steps if step != hidden)),
            fitting=fitting,
            largest=_LARGEST_HIDDEN,
        )
        worked: list[Block] = [voice("worked-run"), why_spaced(rules)]
        if hidden is not None:
            guesses = [n for n in range(1, _LARGEST_HIDDEN + 1) if n not in (*game.steps, *fitting)]
            joins = [n for n in guesses if any(game.is_safe(a + n) for a in _before(game, n))]
            worked = [voice("worked-hidden", joins=joins, rest=sorted({*guesses} - {*joins}))]
        return Question(
            voice=voice,
            prompt=[
                voice("ask-run" if hidden is None else "ask-hidden"),
                *([voice("help")] if setting.support else []),
                Answers([Box(voice("label"), AnyOf(fitting))]),
                explain(voice("holds-run" if hidden is None else "holds-hidden")),
            ],
            worked=worked,
            answer={"secret": fitting},
            asks=frozenset({pairs_fact(game)}),
            prints=frozenset({safe_fact(rules), list_fact(rules)}),
        )
