"""Take-away, as it is taught."""

from gamesheets.games.take_away import TakeAwayRules
from gamesheets.questions.steps import (
    claims,
    designing,
    played_games,
    single_moves,
    small_games,
    tables,
    whole_games,
)
from gamesheets.questions.steps.subject import StepSubject


class TakeAway(StepSubject):
    rules_type = TakeAwayRules
    example = TakeAwayRules.model_construct(counters=10, takes=(1, 2))
    default_grade = 2
    ideas = ("basics", "more-moves", "poison", "uneven", "long-games")
    question_types = (
        small_games.SmallGames(),
        played_games.KeepScore(),
        single_moves.InReach(),
        single_moves.NextMove(),
        played_games.FinishGame(),
        tables.ReplyTable(),
        played_games.LosingMove(),
        whole_games.SafeNumbers(),
        whole_games.FirstOrSecond(),
        whole_games.Spacing(),
        claims.JudgeClaim(),
        whole_games.PoisonTwist(),
        designing.DesignGame(),
    )


SUBJECT = TakeAway()
