"""Petals, dominoes, coins and cubes, each with its own outline."""

from math import cos, radians, sin

from markupsafe import escape

from gamesheets.rendering.figures.boards import arrow
from gamesheets.rendering.figures.drawing import SMALLEST_LABEL, Band, Outline, Room, path_of
from gamesheets.sheet.sketches import BETWEEN_EMS, CAPTION_EMS, Piece, Point, Sketch, Sketches

_ROUNDING = {
    "square": 0,
    "paper": 0,
    "number": 0,
    "shade": 0,
    "block": 0.08,
    "tray": 0.4,
    "cube": 0.14,
    "domino": 0.18,
}
"""Of the corners, in units. The other forms are as round as they can be."""


def outline(piece: Piece, centre: Point, unit: float) -> str:
    """It starts from the centre, so that a reader of the page can tell where it lies."""
    across, down = piece.width * unit / 2, piece.height * unit / 2
    if piece.form == "petal":
        dx, dy = down * sin(radians(piece.turn)), -down * cos(radians(piece.turn))
        # Short of the whole length, or rounding would make the two arcs bulge.
        arc = "a", across * 0.97, down * 0.97, piece.turn, "0 1"
        return path_of("M", *centre, "m", dx, dy, *arc, -2 * dx, -2 * dy, *arc, 2 * dx, 2 * dy, "z")
    round_by = min(across, down, _ROUNDING.get(piece.form, 99) * unit)
    wide, high, bend = 2 * (across - round_by), 2 * (down - round_by), ("a", round_by, round_by)
    sides: list[str | float] = ["M", *centre, "m", round_by - across, -down]
    for way, length, dx, dy in (
        ("h", wide, 1, 1),
        ("v", high, -1, 1),
        ("h", -wide, -1, -1),
        ("v", -high, 1, -1),
    ):
        sides += [
            way,
            length,
            *((*bend, "0 0 1", dx * round_by, dy * round_by) if round_by else ()),
        ]
    if piece.form == "coin" and piece.state != "gone" and not piece.label:
        rim = "a", 0.8 * across, 0.8 * across, "0 0 1", 0
        sides += ["z m", 0, 0.2 * across, *rim, 1.6 * across, *rim, -1.6 * across]
    return path_of(*sides, "z")


def details(band: Band, piece: Piece, centre: Point, unit: float) -> None:
    x, y = centre
    if piece.form == "petal" and piece.state == "new":
        # Towards its tip, to leave its number clear.
        out, arm = radians(piece.turn), 0.2 * unit
        x, y = x + 0.58 * unit * sin(out), y - 0.58 * unit * cos(out)
        for rise in (-arm, arm):
            band.line("thick", x - arm, y - rise, x + arm, y + rise)
    elif piece.form == "domino":
        dx, dy = (unit / 2, 0.0) if piece.width > piece.height else (0.0, unit / 2)
        band.line("thin", x - 0.6 * dy, y - 0.6 * dx, x + 0.6 * dy, y + 0.6 * dx)
        spread = 0.15 * unit
        for pip in ((-dx, -dy), (dx - spread, dy + spread), (dx + spread, dy - spread)):
            band.oval("solid", x + pip[0], y + pip[1], unit * 0.07, unit * 0.07)


def draw_sketch(band: Band, sketch: Sketch, corner: Point, unit: float, size: float) -> None:
    """Its top left goes to `corner`. `size` is that of its labels."""
    left, top = sketch.corner

    def placed(x: float, y: float) -> Point:
        return corner[0] + (x - left) * unit, corner[1] + (y - top) * unit

    for piece in sketch.pieces:
        centre = placed(piece.x, piece.y)
        band.outlines.append(Outline(piece.form, piece.state, outline(piece, centre, unit)))
        details(band, piece, centre, unit)
        band.label(piece.label, *centre, size)
    for tail, tip in sketch.arrows:
        arrow(band, placed(*tail), placed(*tip), unit, [True, True])


def sketch_bands(figure: Sketches, room: Room) -> list[Band]:
    ems = room.width / room.text_size
    figure = figure.fitted(ems)
    unit, gap = figure.unit * room.text_size, BETWEEN_EMS * room.text_size
    size = round(max(SMALLEST_LABEL, min(room.text_size, unit * 0.58)), 1)
    bands = []
    for line in figure.in_lines(ems):
        bands.append(band := Band(-gap, figure.height_of(line) * room.text_size))
        tallest = max(sketch.size[1] for sketch in line) * unit
        for sketch in line:
            left, (width, height) = band.width + gap, (side * unit for side in sketch.size)
            draw_sketch(band, sketch, (left, (tallest - height) / 2), unit, size)
            below = tallest + CAPTION_EMS * room.text_size * 0.6
            caption = escape(sketch.caption).striptags()
            band.label(caption, left + width / 2, below, max(size, room.text_size * 0.8), True)
            band.width = left + width
    return bands
