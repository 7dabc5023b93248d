"""Questions that ask for the strategy of a whole game."""

from collections.abc import Sequence

from gamesheets.choosing import balanced
from gamesheets.games.steps import StepGame, StepRules
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import WHY, first_or_second, reason
from gamesheets.questions.steps.base import AFTER_A_LESSON, WholeGameType
from gamesheets.questions.steps.pictures import (
    has_a_track,
    helping_track,
    position,
    to_circle,
    track,
)
from gamesheets.questions.steps.pools import (
    StepSetting,
    later_starts,
    nearby,
    other_runs,
    other_sizes,
    valid,
)
from gamesheets.questions.steps.reasons import (
    how_to_find_safe,
    list_fact,
    move_fact,
    number_facts,
    pairs_fact,
    safe_fact,
    verdict_answer,
    who_wins,
    why,
    why_spaced,
    winner_fact,
    winner_of,
    written_fact,
)
from gamesheets.sheet.answers import Every, Open
from gamesheets.sheet.blocks import Answers, Block, Box, Lines
from gamesheets.sheet.model import Facts, Question
from gamesheets.sheet.text import Text

_LONGEST_LIST = 16


def needs_a_short_list(game: StepGame) -> str | None:
    return None if 2 <= len(game.safe) <= _LONGEST_LIST else f"2 to {_LONGEST_LIST} safe numbers"


def strategy_answer(rules: StepRules) -> dict[str, object]:
    return {"safe_numbers": sorted(rules.playable().safe), **verdict_answer(rules)}


def listing_facts(rules: StepRules) -> Facts:
    written = written_fact(rules.playable().safe)
    return frozenset({safe_fact(rules), list_fact(rules), winner_fact(rules), written})


def marking_space(rules: StepRules, setting: StepSetting, prefer_track: bool) -> list[Block]:
    """A track to circle on, with a start made for support, or else a line to list on."""
    game = rules.playable()
    note: list[Block] = [Text("steps.only-reachable")] if len(game.numbers) <= game.length else []
    if not has_a_track(game) or not (prefer_track or setting.support):
        return [
            *note,
            Answers([Box(Text("steps.safe-numbers"), Every(sorted(game.safe)), wide=True)]),
        ]
    started = setting.support and setting.style != "investigate"
    ringed = game.safe[-1:] if started else []
    meaning = Text("steps.started" if started else "steps.circle-safe")
    return [to_circle(track(rules, ringed, meaning), game.safe)]


class SafeNumbers(WholeGameType):
    name, grades, step, own_game_first = "safe-numbers", grades(1, 12), Step.CHANGE, True

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        # A take-away pile of another size has the same safe numbers, so the takes change too.
        counts_up = setting.rules.playable().direction > 0
        return balanced(nearby(setting) if counts_up else other_runs(setting), winner_of)

    def unsuitable(self, game: StepGame) -> str | None:
        return needs_a_short_list(game)

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        voice = self.voice(rules, uneven=len(set(game.gaps)) > 1)
        second_last = game.safe[-2] if not game.left(game.safe[-1]) else game.safe[-1]
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *marking_space(rules, setting, True),
                Answers([first_or_second(game.first_wins)]),
            ],
            worked=[why(rules, second_last), how_to_find_safe(rules), who_wins(rules)],
            answer=strategy_answer(rules),
            asks=listing_facts(rules),
            finds=number_facts(rules, game.safe),
        )


class FirstOrSecond(WholeGameType):
    name, grades, step = "first-or-second", grades(1, 12), Step.CHANGE

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        games, own = nearby(setting), setting.rules
        if setting.style == "investigate":
            games = [g for g in games if g.playable().length < own.playable().length] or games
        elif setting.grade >= 4 and "start" in type(own).model_fields:
            games += [
                moved
                for game in games[::2]
                for start in (2, 5)
                for moved in valid(game, start=start)
            ]
        return balanced(later_starts(setting), winner_of) + balanced(games, winner_of)

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = rules.playable()
        voice = self.voice(rules, winning=game.winning_moves(game.start))
        picture = position(rules, game.start) if setting.young and game.direction < 0 else []
        picture = picture or (helping_track(rules) if setting.young or setting.support else [])
        said = [number for number in game.safe if number != game.start]
        lines = Lines(1 + setting.stretch, Open(voice("holds", said=said)))
        if (setting.support or setting.young) and len(said) <= _LONGEST_LIST:
            # Only where replies pair up does the winner say every one of them.
            lines = Lines(lines.count, Every(said), voice("will-say" if game.spacing else "aims"))
        return Question(
            voice=voice,
            prompt=[voice("ask"), *picture, Answers([first_or_second(game.first_wins)]), lines],
            worked=[how_to_find_safe(rules), who_wins(rules)],
            answer=verdict_answer(rules),
            asks=frozenset({winner_fact(rules), move_fact(rules, game.start), list_fact(rules)}),
            finds=number_facts(rules, game.safe),
        )


class Spacing(WholeGameType):
    name, grades, step = "spacing", grades(3, 10), Step.CHANGE
    styles = AFTER_A_LESSON

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        return balanced(other_runs(setting), winner_of)

    def unsuitable(self, game: StepGame) -> str | None:
        return needs_a_short_list(game) if game.spacing else "moves that pair up, such as 1 to 4"

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game, voice = self.suitable_game(rules), self.voice(rules)
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *marking_space(rules, setting, False),
                Answers([Box(voice("label"), game.gaps[0])]),
                reason(voice, setting, 1 + setting.stretch, WHY),
                Answers([first_or_second(game.first_wins)]),
            ],
            worked=[why_spaced(rules), how_to_find_safe(rules), who_wins(rules)],
            answer={"spacing": game.spacing, **strategy_answer(rules)},
            asks=listing_facts(rules) | {pairs_fact(game)},
            finds=number_facts(rules, game.safe),
        )


class PoisonTwist(WholeGameType):
    name, grades, step = "poison-twist", grades(3, 12), Step.EXPLAIN
    styles = AFTER_A_LESSON

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        games = [game for other in other_sizes(setting) for game in valid(other, play="poison")]
        return valid(setting.rules, play="poison") + balanced(games, winner_of)

    def unsuitable(self, game: StepGame) -> str | None:
        return needs_a_short_list(game) if game.poison else "play: poison"

    def build(self, rules: StepRules, given: Given, setting: StepSetting) -> Question:
        game = self.suitable_game(rules)
        twin = next(number for number in reversed(game.numbers) if game.left(number))
        voice = self.voice(
            rules, twin=twin, fewer=game.length - 1, gappy=len(game.numbers) <= game.length
        )
        ordinary = Box(voice("label"), voice("like"), wide=game.direction < 0)
        own_list = {safe_fact(rules)} if rules == setting.rules else set()
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                *marking_space(rules, setting, False),
                Answers([first_or_second(game.first_wins), ordinary]),
                reason(voice, setting, 2, WHY),
            ],
            worked=[voice("worked"), how_to_find_safe(rules), who_wins(rules)],
            answer=strategy_answer(rules),
            # That a lesson has these safe numbers for an ordinary race is the very point.
            asks=listing_facts(rules) - {safe_fact(rules)}
            | {("poison twin", game.steps), *own_list},
            finds=number_facts(rules, game.safe),
        )
