"""How a game of steps is taught."""

from collections.abc import Sequence
from math import ceil

from gamesheets.games.steps import StepRules
from gamesheets.questions.base import Subject
from gamesheets.questions.blanks import OWN_GAME
from gamesheets.questions.steps.lesson import lesson, pattern
from gamesheets.questions.steps.pictures import position, track
from gamesheets.questions.steps.pools import StepSetting
from gamesheets.questions.steps.reasons import how_to_find_safe, is_run, voice_of, who_wins
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Block, Bullets, Lines, Section, Strip
from gamesheets.sheet.model import Notes, Opening
from gamesheets.sheet.text import Text

_LARGEST_BY_GRADE = {1: 20, 2: 30, 3: 100, 4: 200, 5: 1000}
_LONG_GAME = 50


def _board(rules: StepRules, young: bool) -> Section:
    game, voice = rules.playable(), voice_of(rules, "investigate")
    board: list[Block] = position(rules, game.start) if game.direction < 0 else []
    # Room for a game of small moves, as far as one row allows.
    rounds = max(3, min(ceil(game.length / (2 * game.steps[0])), 10 if young else 13))
    players = (Text("steps.first-player"), Text("steps.second-player"))
    games: list[Block] = [Strip([(player, [OWN_GAME] * rounds) for player in players])] * 2
    return Section(
        voice("heading"),
        [
            voice("play"),
            *(board or [track(rules)]),
            voice("record"),
            *games,
            Lines(
                1, Open(Text("steps.holds.noticed", {"safe": sorted(game.safe)})), voice("notice")
            ),
        ],
    )


class StepSubject(Subject[StepRules]):
    def title(self, rules: StepRules) -> Text:
        return voice_of(rules, "rules")("title")

    def idea(self, setting: StepSetting) -> str:
        game = setting.rules.playable()
        easy_until = 5 if game.direction > 0 else 2
        conditions = {
            "overshoot": game.overshoot,
            "poison": game.poison,
            "uneven": not is_run(game.steps),
            "long-games": game.length >= _LONG_GAME,
            "more-moves": len(game.steps) > (2 if setting.grade <= easy_until else 3),
        }
        return next((idea for idea, holds in conditions.items() if holds), "basics")

    def changes(self, own: StepRules, rules: StepRules) -> int:
        home, game = own.playable(), rules.playable()
        resized = game.end != home.end or game.start not in home.numbers
        ending = (game.poison, game.overshoot) != (home.poison, home.overshoot)
        return resized + ending + (game.steps != home.steps)

    def restated(self, rules: StepRules) -> Text:
        return voice_of(rules, "rules")("in-a-line")

    def opening(self, setting: StepSetting) -> Opening:
        rules, voice = setting.rules, voice_of(setting.rules, "rules")
        safe = Text("steps.parts", {"parts": [voice("safe"), Text("steps.start-counts")]})
        if setting.style == "practice":
            return Opening([self.restated(rules), safe])
        items = [
            voice("turns"),
            voice("ending"),
            *([voice("stuck")] if rules.playable().can_stick else []),
        ]
        in_full: list[Block] = [Bullets(items), safe]
        if setting.style == "investigate":
            return Opening(in_full, [_board(rules, setting.young)])
        sections, prints = lesson(rules, setting.young)
        return Opening(in_full, sections, prints)

    def summary(self, rules: StepRules) -> Sequence[Text]:
        game = rules.playable()
        return [
            self.restated(rules),
            who_wins(rules),
            Text("steps.all-safe", {"safe": sorted(game.safe)}),
        ]

    def notes(self, setting: StepSetting) -> Notes:
        rules, voice = setting.rules, voice_of(setting.rules, "notes")
        strategy = [how_to_find_safe(rules), pattern(rules), who_wins(rules)]
        by_grade = {1: "1.OA.C.5", 2: "2.OA.B.2", 4: "4.OA.C.5", 5: "4.OA.C.5"}
        content = [by_grade[setting.grade]] if setting.grade in by_grade else []
        return Notes(
            strategy=list(filter(None, strategy)),
            prompts=[voice("prompt-1"), voice("prompt-2"), Text("steps.one-game-is-no-proof")],
            standards=[*content, "MP3", "MP7", "MP8"],
        )

    def misfit(self, rules: StepRules, grade: int) -> str | None:
        game = rules.playable()
        largest = max(game.start, game.end)
        if largest > _LARGEST_BY_GRADE.get(grade, largest):
            return f"Numbers up to {largest} are large for grade {grade}."
        if grade <= 2 and (not is_run(game.steps) or len(game.steps) > 4 or game.overshoot):
            return f"Grade {grade} does best with moves of 1 or 2, or 1 to 3, and an exact finish."
        return None
