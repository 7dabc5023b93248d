"""Judge other people's play: one move, or a whole game."""

from collections.abc import Sequence
from itertools import pairwise

from gamesheets.choosing import balanced, shuffled
from gamesheets.games.nim import NimRules
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, yes_or_no
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import ONCE_TAUGHT, NimQuestion
from gamesheets.questions.nim.methods import NimSetting, method_for
from gamesheets.questions.nim.playing import move_between, played, slips
from gamesheets.questions.nim.reasons import grounds, why, winning_replies
from gamesheets.questions.nim.showing import (
    all_written,
    move_words,
    picture,
    record_strip,
    say,
    shown,
    verdicts,
    written,
)
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import NumberList

LONGEST_GAME = 8


class Left(Given):
    leaves: NumberList


class JudgeMove(NimQuestion[Left]):
    name = "judge-move"
    grades = grades(1, 12)
    step = Step.EXPLAIN
    given_type = Left

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return pools.first_player_games(setting)

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Left]:
        game = rules.playable()
        leaves = [game.after(game.start, move) for move in game.moves(game.start)]
        good = [left for left in leaves if game.is_safe(left) and any(left)]
        bad = [left for left in leaves if not game.is_safe(left) and all(left)]
        if not (good and bad):
            return []
        tempting = shuffled(bad, *game.start)[: len(good)]
        return [Left(leaves=left) for left in balanced(good + tempting, game.is_safe)]

    def build(self, rules: NimRules, given: Left, setting: NimSetting) -> Question:
        game, method = rules.playable(), method_for(rules.piles, setting)
        move, wins = move_between(rules.piles, given.leaves), game.is_safe(given.leaves)
        say_here = self.voice(
            rules,
            setting,
            move=move_words([move])[0],
            wins=wins,
            left=written(given.leaves),
            better=move_words(game.winning_moves(rules.piles)),
        )
        return Question(
            say_here,
            prompt=[
                say_here("ask"),
                *(picture(rules.piles, move) if shown(rules, setting) else []),
                Answers([yes_or_no(say_here("choice"), wins)]),
                explain(why(game, given.leaves, method), 1 if setting.young else 2),
            ],
            worked=[*grounds(game, given.leaves, method), say_here("verdict")],
            answer={"wins": wins},
            asks=verdicts(rules, rules.piles, given.leaves),
        )


class Played(Given):
    leaves: tuple[NumberList, ...]


class FindMistake(NimQuestion[Played]):
    name = "find-mistake"
    grades = grades(2, 12)
    step = Step.EXPLAIN
    styles = ONCE_TAUGHT
    given_type = Played

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return [rules for rules in pools.even_games(setting) if sum(rules.piles) > 6]

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Played]:
        game = rules.playable()
        turns = (2, 4) if pools.is_safe(rules) else (1, 3)
        longest = LONGEST_GAME - 2 * setting.young
        records = dict.fromkeys(played(game, salt, turn) for turn in turns for salt in range(4))
        fit = [record for record in records if len(record) - 1 <= longest and slips(game, record)]
        even = balanced(fit, lambda record: slips(game, record)[0])
        return [Played(leaves=record[1:]) for record in even]

    def build(self, rules: NimRules, given: Played, setting: NimSetting) -> Question:
        game, method = rules.playable(), method_for(rules.piles, setting)
        record = (rules.piles, *given.leaves)
        for before, after in pairwise(record):
            move_between(before, after)
        if len(turns := slips(game, record)) != 1:
            raise BadValue(
                f"That game has {len(turns)} moves that throw away a win.",
                "Give a game with exactly one.",
            )
        turn = turns[0]
        better = winning_replies(game, record[turn - 1])
        say_here = self.voice(
            rules,
            setting,
            turn=turn,
            before=written(record[turn - 1]),
            after=written(record[turn]),
            better=all_written(better),
        )
        fields = Answers(
            [Box(say("turn"), turn), Box(say_here("box"), AnyOf(all_written(better)), wide=True)]
        )
        worked: list[Block] = [say_here("found"), why(game, record[turn], method)]
        return Question(
            say_here,
            prompt=[say_here("ask"), record_strip(record), fields],
            worked=[*worked, say_here("better"), why(game, better[0], method)],
            answer={"turn": turn, "better": better},
            asks=verdicts(rules, rules.piles, record[turn - 1]),
            finds=verdicts(rules, *better),
        )
