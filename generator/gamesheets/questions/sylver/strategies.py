"""Proving that a pick wins, and finding a whole strategy."""

from collections.abc import Mapping, Sequence

from gamesheets.choosing import shuffled
from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after, legal, moves, picks_of
from gamesheets.games.sylver.search import is_safe, winning_moves
from gamesheets.games.sylver.strategy import proof_size, reply_table
from gamesheets.games.sylver.sums import Picks
from gamesheets.problems import BadValue
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    SAY,
    NothingMore,
    OnePick,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_solvable,
    landings,
    listed,
    solved,
    who_picks_next,
)
from gamesheets.questions.sylver.pictures import solved_track, track_length, working_track
from gamesheets.questions.sylver.pools import endgames, is_coprime_pair
from gamesheets.questions.sylver.proofs import (
    all_replies,
    arrows,
    as_pairs,
    clearest_strategy,
    in_full,
    pairs_up,
    strategy_at,
)
from gamesheets.sheet.answers import AnyOf, Every
from gamesheets.sheet.blocks import Answers, Blank, Block, Box, Choice, Strip
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text

LONGEST_TRACK = 60
MOST_UNAIDED = 15
SHORTLIST = 3


def _takes_some_proving(position: Position) -> bool | None:
    """One group, of won positions in which no winning pick leaves only 1, 2 and 3."""
    return True if not is_safe(position) and proof_size(position) > 2 else None


def _to_fill(top: Text, replies: Mapping[int, Picks], bottom: Text) -> Strip:
    answers = [AnyOf(found) if found else SAY("why-it-wins.wins-too") for found in replies.values()]
    return Strip([(top, list(replies)), (bottom, list(map(Blank, answers)))])


class WhyItWins(SylverQuestion[OnePick]):
    name = "why-it-wins"
    grades = grades(6, 12)
    step = Step.EXPLAIN
    styles = ("lesson", "practice")
    given_type = OnePick
    needs = "at most 24 legal numbers, and a winning pick above 3"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(setting, _takes_some_proving)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 24) and max(winning_moves(rules.position()), default=0) > 3

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[OnePick]:
        return [OnePick(pick=pick) for pick in winning_moves(rules.position())]

    def ask(self, rules: SylverRules, given: OnePick, setting: SylverSetting) -> Question:
        position, pick = rules.position(), given.pick
        wins = winning_moves(position)
        if pick not in wins:
            raise BadValue(f"{pick} does not win here.", f"Use one of {list(wins)}.", "given")
        safe = after(position, pick)
        replies = all_replies(safe)
        others = {move: found for move, found in all_replies(position).items() if move != pick}
        both = setting.stretch or not (is_junior(setting) or setting.support)
        also = [move for move in wins if move != pick]
        voice = self.voice(
            rules,
            setting,
            pick=pick,
            both=both,
            also=also,
            paired=pairs_up(safe),
        )
        prompt: list[Block] = [voice("ask"), _to_fill(voice("they"), replies, voice("you"))]
        worked: list[Block] = [voice("worked"), *in_full(strategy_at(safe, pick))]
        printed = listed((*rules.opening, pick)) | solved((*rules.opening, pick))
        if both:
            prompt += [voice("ask-others"), _to_fill(voice("instead"), others, voice("beats"))]
            worked += [voice("others")]
            printed |= listed(rules.opening)
        return Question(
            voice,
            prompt,
            worked,
            {"replies": as_pairs(replies), "others": as_pairs(others)},
            asks=facts((*rules.opening, pick), "replies"),
            prints=printed | solved(rules.opening),
        )


def _shortlist(position: Position, setting: SylverSetting) -> list[int]:
    """A few first picks to try. One of them wins, if any pick does."""
    wins, start = winning_moves(position), clearest_strategy(position).pick
    losers = [pick for pick in moves(position) if pick > 3 and pick not in wins]
    unaided = setting.stretch and position.bit_count() <= MOST_UNAIDED
    # In a lesson, the search for the first pick is the main task.
    unaided |= setting.style == "lesson" and not setting.support
    # Among very few numbers, a shortlist would all but give the answer.
    if unaided or len(losers) <= 2 * SHORTLIST:
        return []
    ranked = [*([start] if start else []), *shuffled(losers, *picks_of(position))]
    return sorted(ranked[:SHORTLIST])


def _shortest_table(position: Position) -> list[dict[str, object]]:
    """Scripts get the table with the fewest replies. A reader is better served by pairs."""
    starts = [after(position, pick) for pick in winning_moves(position)]
    table = reply_table(min(starts, key=proof_size, default=position)) or {}
    return [
        {"position": list(picks_of(row)), "replies": [list(pair) for pair in replies.items()]}
        for row, replies in table.items()
    ]


class WinningStrategy(SylverQuestion[NothingMore]):
    name = "winning-strategy"
    grades = grades(7, 12)
    step = Step.EXPLAIN
    given_type = NothingMore
    needs = "picks with no common factor, within the search's budget"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        own = setting.rules
        hardest = 21 if is_junior(setting) else 125
        by_hand = is_solvable(own, 24) and 2 < proof_size(own.position()) <= hardest
        return (own,) * by_hand + endgames(setting, is_safe)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 200)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position, length = rules.position(), track_length(rules.opening)
        wins, numbers = winning_moves(position), legal(position)
        # From a pair it is always the first player, as other questions on the sheet may say.
        told = is_coprime_pair(rules)
        winner = facts(rules.opening, "winner")
        sought = facts(rules.opening, "winning-pick", "replies", "legal", "largest") | landings(
            rules
        )
        offered, strategy = _shortlist(position, setting), clearest_strategy(position)
        voice = self.voice(
            rules,
            setting,
            wins=wins,
            legal=numbers,
            told=told,
            offered=offered,
            beaten=arrows({pick: winning_moves(after(position, pick)) for pick in offered}),
            start=strategy.pick,
            paired=pairs_up(strategy.safe),
            plan=SAY("plan", **strategy.facts),
        )
        track = working_track(rules.opening, length, setting.support)
        picture: list[Block] = [] if setting.stretch or length > LONGEST_TRACK else [track]
        drawn: list[Block] = [solved_track(rules.opening, length)] if picture else []
        fields: list[Box | Choice] = [Box(voice("legal"), Every(numbers), wide=True)]
        fields += [] if told else [who_picks_next(bool(wins))]
        fields.append(Box(voice("pick"), AnyOf(wins) if wins else "–"))
        # The teacher's notes always hold the table for the sheet's own opening.
        idea, *check = in_full(strategy)
        proof = [idea, *([voice("see-notes")] if check[1:] and rules == setting.rules else check)]
        return Question(
            voice,
            [voice("ask"), *picture, Answers(fields), reason(voice, setting, 3)],
            [*drawn, voice("worked"), *proof],
            {
                "winner": "first" if wins else "second",
                "winning_moves": list(wins),
                "legal": list(numbers),
                "table": _shortest_table(position),
            },
            asks=sought if told else sought | winner,
            prints=winner if told else frozenset(),
        )
