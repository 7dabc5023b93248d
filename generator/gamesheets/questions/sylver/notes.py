"""The verdict on a sheet's own opening, and its proof, for the teacher."""

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.endless import Theorem, finding_for, theorem_for
from gamesheets.games.sylver.positions import legal, position_of
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.sums import Picks, essential, is_endless
from gamesheets.questions.sylver.base import SAY, SylverSetting, is_junior
from gamesheets.questions.sylver.proofs import arrows, clearest_strategy, in_full, strategy_at
from gamesheets.sheet.blocks import Block, Section
from gamesheets.sheet.model import Notes
from gamesheets.sheet.text import Text, Voice

OPEN_PROBLEM = (16,)
SIX_NINE_REPLIES_BELOW = 24


def summary_of(rules: SylverRules) -> list[Text]:
    voice = Voice("sylver.verdict", picks=rules.opening)
    if not rules.endless:
        position = rules.position()
        wins, numbers = winning_moves(position), legal(position)
        winner = voice("first", wins=wins, complete=True) if wins else voice("second")
        return [winner, voice("legal", legal=numbers)]
    picks = essential(rules.opening)
    finding = finding_for(picks)
    if theorem := theorem_for(picks):
        return [voice("second"), voice("because", theorem=_name(theorem))]
    if finding.winner == "unknown":
        return [voice("open" if picks == OPEN_PROBLEM else "unknown")]
    return [
        voice("first", wins=finding.winning_moves, complete=finding.complete),
        *(_where_it_leads(voice, picks, pick) for pick in finding.winning_moves),
    ]


def _name(theorem: Theorem) -> Text:
    return SAY(f"theorem.{theorem}.name")


def _where_it_leads(voice: Voice, picks: Picks, pick: int) -> Text:
    left = essential((*picks, pick))
    theorem = theorem_for(left)
    return voice("leads", pick=pick, left=left, theorem=theorem and _name(theorem))


def explained(theorem: Theorem) -> list[Block]:
    voice = Voice(f"sylver.theorem.{theorem}")
    if theorem == "prime":
        return [voice("proof"), SAY("theorem.stealing"), SAY("theorem.mirror")]
    if theorem == "six-nine":
        picks = [pick for pick in range(4, SIX_NINE_REPLIES_BELOW) if pick % 3]
        replies = {pick: winning_moves(position_of((6, 9, pick))) for pick in picks}
        return [voice("proof", replies=arrows(replies))]
    return [voice("proof"), *([voice("why")] if theorem == "eight-twelve" else [])]


def _proof(rules: SylverRules) -> list[Block]:
    if not rules.endless:
        return in_full(clearest_strategy(rules.position()))
    picks = essential(rules.opening)
    if theorem := theorem_for(picks):
        return explained(theorem)
    landings = [(*picks, pick) for pick in finding_for(picks).winning_moves]
    if landings and not is_endless(landings[0]):
        return in_full(strategy_at(position_of(landings[0]), landings[0][-1]))
    theorems = dict.fromkeys(filter(None, map(theorem_for, landings)))
    return [block for theorem in theorems for block in explained(theorem)]


def notes_for(setting: SylverSetting) -> Notes:
    rules, proof = setting.rules, _proof(setting.rules)
    heading = SAY("notes.heading", picks=rules.opening)
    prompts = ("sums", "endless" if rules.endless else "largest", "proof")
    return Notes(
        strategy=[*summary_of(rules), *[SAY("notes.small")] * (min(rules.opening) > 3)],
        prompts=[SAY(f"notes.ask-{prompt}") for prompt in prompts],
        standards=("MP1", "MP3", "6.NS.B.4") if is_junior(setting) else ("MP3", "MP7", "MP8"),
        sections=[Section(heading, proof)] if proof else [],
    )
