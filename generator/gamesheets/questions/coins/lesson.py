"""What stands above the questions on a sheet about coins."""

from dataclasses import replace

from gamesheets.games.coins import Purse, purse_of
from gamesheets.questions.coins.factors import scaled_down
from gamesheets.questions.coins.ideas import CoinsSetting, Idea, idea_of, uses_columns
from gamesheets.questions.coins.pools import has_last_gap
from gamesheets.questions.coins.reasons import first_run, outcome, run_settles, why_unpayable
from gamesheets.questions.coins.showing import (
    LONGEST_TRACK,
    coins_picture,
    column_grid,
    equation,
    facts,
    fits_columns,
    sample_total,
    total_facts,
    track,
    track_to_mark,
)
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Blank, Block, Callout, Section, Table
from gamesheets.sheet.figures import Mark
from gamesheets.sheet.model import Opening
from gamesheets.sheet.text import Voice

STAND_IN_PAIR = (4, 7)
STAND_IN_TRIPLE = (5, 7, 11)
"""Lessons use these when the sheet's own coins are too large to draw or leave no gaps."""
SETTLED = ("totals", "largest", "run")
SHORTEST_BOARD = 30
LARGEST_COIN_ON_A_TRACK = 20


def opening(setting: CoinsSetting) -> Opening:
    purse = setting.rules.purse
    say = Voice("coins.lesson", coins=purse.coins, sum=equation(purse, sample_total(purse)))
    if setting.style == "practice":
        reminder = [say("formula-rule")] if idea_of(setting) is Idea.FORMULA else []
        return Opening([say("rules-in-brief"), *reminder])
    rules: list[Block] = [say("rules"), coins_picture(purse)]
    if setting.style == "investigate":
        return Opening(rules, [_board(say, purse)])
    if purse.factor > 1:
        printed = facts(purse, *SETTLED, "by-factor") | facts(scaled_down(purse), *SETTLED)
        printed |= total_facts(purse, range(_factor_track(purse) + 1), purse.gaps)
        return Opening(rules, [Section(say("factor-heading"), _by_factor(purse))], printed)
    shown = _example(setting)
    section = _by_columns(shown, setting) if uses_columns(setting) else _by_run(shown)
    blocks = list(section.blocks)
    if shown != purse:
        blocks = [say("borrowed", shown=shown.coins, plain=not purse.gaps), *blocks, outcome(purse)]
    printed = facts(purse, *SETTLED, "one-total") | facts(shown, *SETTLED, "one-total")
    printed |= facts(shown, f"why-not-{shown.gaps[-1]}")
    if idea_of(setting) is Idea.FORMULA:
        printed |= {("coins-proof", "last")}
    return Opening(rules, [Section(section.heading, blocks)], printed)


def _board(say: Voice, purse: Purse) -> Section:
    wanted = (first_run(purse)[-1] // 10 + 1) * 10 if has_last_gap(purse) else 4 * purse.smallest
    last = min(max(wanted, SHORTEST_BOARD), LONGEST_TRACK)
    head = [say("total"), say("payment")] * 2
    table = Table(head, [[Blank(Open(say("any-payments")))] * len(head)] * 3)
    if purse.smallest > LARGEST_COIN_ON_A_TRACK:
        return Section(say("board-heading"), [say("no-board"), table])
    board = track_to_mark(purse, last)
    cells = [replace(cell, answer=cell.answer or Mark.RING) for cell in board.cells]
    return Section(say("board-heading"), [say("board"), replace(board, cells=cells), table])


def _example(setting: CoinsSetting) -> Purse:
    purse = setting.rules.purse
    if has_last_gap(purse):
        fits_track = first_run(purse)[-1] <= LONGEST_TRACK and purse.smallest <= 8
        if fits_columns(purse) if uses_columns(setting) else fits_track:
            return purse
    return purse_of(*(STAND_IN_TRIPLE if len(purse.coins) > 2 else STAND_IN_PAIR))


def _by_run(purse: Purse) -> Section:
    run, gap = first_run(purse), purse.gaps[-1]
    say = Voice("coins.lesson", smallest=purse.smallest, gap=gap)
    blocks: list[Block] = [
        say("build-up"),
        track(purse, run[-1] + 3, run=run),
        why_unpayable(purse, gap),
        run_settles(purse, run),
        say("so-largest"),
        Callout(say("run-rule")),
    ]
    return Section(say("run-heading"), blocks)


def _by_columns(purse: Purse, setting: CoinsSetting) -> Section:
    firsts = sorted(purse.firsts.values())
    say = Voice(
        "coins.lesson",
        coins=purse.coins,
        smallest=purse.smallest,
        others=purse.coins[1:],
        firsts=firsts,
        gap=purse.gaps[-1],
    )
    blocks: list[Block] = [say("columns"), column_grid(purse), say("firsts")]
    if idea_of(setting) is Idea.FORMULA:
        blocks += [say("formula"), Callout(say("formula-rule"))]
    else:
        blocks.append(Callout(say("columns-rule")))
    return Section(say("columns-heading"), blocks)


def _factor_track(purse: Purse) -> int:
    return max(20, min(max(purse.gaps, default=purse.smallest) + 2 * purse.smallest, LONGEST_TRACK))


def _by_factor(purse: Purse) -> list[Block]:
    small = scaled_down(purse)
    say = Voice(
        "coins.lesson",
        coins=purse.coins,
        factor=purse.factor,
        small=small.coins,
        small_gaps=small.gaps,
        gaps=purse.gaps,
    )
    picture = (
        [track(purse, _factor_track(purse))] if purse.smallest <= LARGEST_COIN_ON_A_TRACK else []
    )
    return [
        say("factor"),
        *picture,
        say("scale" if purse.gaps else "no-scale"),
        Callout(say("factor-rule")),
    ]
