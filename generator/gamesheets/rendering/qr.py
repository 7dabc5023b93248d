"""A link as a QR code."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

_SMALLEST_SIDE = 60
_POINTS_PER_MODULE = 1.5
"""Three dots of a scan at 150 to the inch."""


@dataclass(frozen=True)
class Code:
    modules: int
    path: str

    @property
    def points(self) -> float:
        return max(_SMALLEST_SIDE, self.modules * _POINTS_PER_MODULE)


@lru_cache(maxsize=64)
def code_of(link: str) -> Code:
    # Late, because most sheets have no link.
    import segno

    rows, bars = segno.make_qr(link, error="l").matrix, []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            bars += [f"M{x} {y}h{length}v1h-{length}z"] * is_dark
            x += length
    return Code(len(rows), "".join(bars))
