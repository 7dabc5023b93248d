"""From the picks to the legal numbers, and back."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import largest, legal, position_of
from gamesheets.games.sylver.sums import essential, is_removed
from gamesheets.questions.base import Step, grades
from gamesheets.questions.sylver.base import (
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_short,
    listed,
    tip,
    why,
)
from gamesheets.questions.sylver.pictures import solved_track, track_length, working_track
from gamesheets.questions.sylver.pools import openings
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question


class LegalMoves(SylverQuestion[NothingMore]):
    name = "legal-moves"
    grades = grades(6, 12)
    step = Step.USE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 60 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        own = setting.rules
        by_hand = is_short(own, 15 if is_junior(setting) else 24) and not is_short(own, 3)
        return (own,) * by_hand + openings(setting)

    def suits(self, rules: SylverRules) -> bool:
        return is_short(rules, 60)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        picks = rules.opening
        position, smallest, length = position_of(picks), min(picks), track_length(picks)
        top = largest(position)
        mixed = any(all(n % pick for pick in picks) for n in range(1, top) if is_removed(n, picks))
        run = (top + 1, top + smallest)
        voice = self.voice(rules, setting, smallest=smallest, run=run, mixed=mixed)
        track = working_track(picks, length, setting.support)
        picture: list[Block] = [] if setting.stretch else [track]
        return Question(
            voice,
            [
                voice("ask"),
                *picture,
                Answers([Box(voice("box"), Every(legal(position)), wide=True)]),
                *why(voice, setting),
            ],
            [solved_track(picks, length), voice("worked")],
            {"legal": list(legal(position))},
            asks=facts(picks, "legal", "largest"),
            prints=facts(picks, "endless"),
        )


class FindPicks(SylverQuestion[NothingMore]):
    name = "find-picks"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 40 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        # The rules print the opening's own picks.
        return [rules for rules in openings(setting) if rules != setting.rules]

    def suits(self, rules: SylverRules) -> bool:
        return is_short(rules, 40)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        picks, numbers = essential(rules.opening), legal(position_of(rules.opening))
        voice = self.voice(rules, setting, legal=numbers, fewest=picks, later=picks[1:])
        return Question(
            voice,
            [
                voice("ask"),
                *tip(voice, setting),
                Answers([Box(voice("box"), Every(picks), wide=True)]),
                *why(voice, setting),
            ],
            [voice("worked"), solved_track(picks, track_length(picks))],
            {"picks": list(picks)},
            asks=facts(picks, "picks"),
            prints=listed(rules.opening) - facts(picks, "picks"),
        )
