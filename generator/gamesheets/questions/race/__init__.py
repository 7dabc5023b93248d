"""The race, as it is taught."""

from gamesheets.games.race import RaceRules
from gamesheets.questions.steps import (
    claims,
    designing,
    general,
    patterns,
    played_games,
    single_moves,
    small_games,
    tables,
    whole_games,
)
from gamesheets.questions.steps.subject import StepSubject


class Race(StepSubject):
    rules_type = RaceRules
    example = RaceRules.model_construct(target=21, additions=(1, 2, 3))
    default_grade = 5
    ideas = ("basics", "more-moves", "poison", "uneven", "overshoot", "long-games")
    question_types = (
        small_games.SmallGames(),
        played_games.KeepScore(),
        single_moves.InReach(),
        single_moves.NextMove(),
        played_games.FinishGame(),
        tables.ReplyTable(),
        single_moves.TheirOpening(),
        played_games.LosingMove(),
        tables.Recover(),
        whole_games.SafeNumbers(),
        whole_games.FirstOrSecond(),
        whole_games.Spacing(),
        patterns.UnevenGaps(),
        claims.JudgeClaim(),
        claims.AlwaysSometimesNever(),
        whole_games.PoisonTwist(),
        patterns.OvershootTwist(),
        general.ProveStrategy(),
        designing.DesignGame(),
        designing.DeduceRules(),
        general.HugeTarget(),
        patterns.FindPeriod(),
        general.GeneralRule(),
    )


SUBJECT = Race()
