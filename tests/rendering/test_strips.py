"""Tables that read across."""

from gamesheets.rendering.figures.drawing import Room
from gamesheets.rendering.strips import cut, with_whole_ranges
from gamesheets.sheet.blocks import Blank, Strip


def test_one_long_entry_wraps_and_leaves_the_table_whole():
    replies = ["1–2, 2–3, 5–6, or 8–9", Blank(1, wide=True), Blank(2, wide=True)]
    strip = Strip([("They pick", ["4", "2–3", "8–9"]), ("I pick", replies)])
    (piece,) = cut(strip, Room(width=290, text_size=12))
    assert piece.heading_width + 3 * piece.cell_width <= 290.5


def test_a_range_is_kept_on_one_line_and_text_stays_text():
    assert with_whole_ranges("<i> 5–16") == '&lt;i&gt; <span class="range">5–16</span>'
