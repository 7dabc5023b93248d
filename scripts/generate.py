"""Writes the files that are made from the code: the schema and the catalogue of question types.

python scripts/generate.py
"""

import json
from itertools import groupby
from pathlib import Path

from gamesheets.api.starting import question_types
from gamesheets.assets import SCHEMA
from gamesheets.spec.schema import spec_schema

CATALOGUE = Path(__file__).resolve().parent.parent / "docs" / "question-types.md"
_LEAD = """\
# Question types

Name these under `questions`, `choose-from` or `leave-out` in a [spec](specs.md). A sheet climbs
through the steps use, change, explain and generalise. "Numbers" are the keys that `given` may fix;
a saved file shows them in use. A type marked * is left off `investigate` sheets, because it shows
the strategy or needs it. Types that begin with `draw-`, `circle-` or `color-`, and `make-trap`,
are those of a [picture sheet](guide.md#grades-1-and-2).

`python scripts/generate.py` writes this page from the code.
"""


def catalogue() -> str:
    lines = [_LEAD]
    for game, entries in groupby(question_types(), key=lambda entry: entry.game):
        lines += [f"## {game}\n", "| Type | Grades | Step | The pupil’s task | Numbers |"]
        lines.append("|---|---|---|---|---|")
        for entry in entries:
            name = f"`{entry.name}`" + ("" if "investigate" in entry.styles else " *")
            numbers = ", ".join(f"`{key}`" for key in entry.given)
            first, last = entry.grades
            lines.append(f"| {name} | {first}–{last} | {entry.step} | {entry.about} | {numbers} |")
        lines.append("")
    return "\n".join(lines)


def generated() -> dict[Path, str]:
    return {SCHEMA: json.dumps(spec_schema(), indent=1) + "\n", CATALOGUE: catalogue()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
