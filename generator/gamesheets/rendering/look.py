"""Everything about a page that leaves the mathematics alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gamesheets.values.words import Paper
from gamesheets.wording.speaker import Speaker

Spacing = Literal["roomy", "normal", "tight", "tightest"]

# Both papers get a column of this width, so that lines break alike on them.
COLUMN_POINTS = 510


@dataclass(frozen=True)
class Look:
    paper: Paper = "letter"
    text_size: int = 12
    language: str = "en"
    young: bool = False
    school: str | None = None
    templates: Path | None = None
    spacing: Spacing = "normal"

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.language, self.young, self.templates)

    @property
    def large_print(self) -> bool:
        return self.text_size > (14 if self.young else 12)
