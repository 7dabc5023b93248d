"""Renders the courses, and reports any overflow, warning, long worksheet or nearly empty page.

python -m tests.whole_year                     every week of one grade in each band, on both papers
python -m tests.whole_year --sample 24         a seeded sample of any grade, level and language
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product

from gamesheets.api.outputs import marked_page, pages_of
from gamesheets.choosing import shuffled
from gamesheets.rendering.engine import write_pdf
from gamesheets.rendering.fitting import fit
from gamesheets.values.words import LEVELS
from tests.helpers import planned

WEEKS = range(1, 37)
PAPERS = ("a4", "letter")


@cache
def year(grade, level, paper, language, size):
    keys = {"level": level, "paper": paper, "language": language, "text_size": size}
    return planned(grade=grade, week="1-36", spec_keys=keys)


def flaws(job):
    *course, week = job
    batch = year(*course)
    found = [str(warning) for warning in batch.warnings]
    item = batch.singles[week - 1]
    for page in (*pages_of(item, None), marked_page(item, None)):
        _, layout = fit(page)
        write_pdf([layout], layout.warnings)
        found += layout.warnings
        if page.template == "worksheet" and layout.pages == 2 and layout.page_fill(-1) < 0.25:
            found.append("The last page is nearly empty.")
    return [f"{job}: {flaw}" for flaw in found]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", default="")
    parser.add_argument("--text-size")
    options = parser.parse_args()
    if options.sample:
        every = product(range(1, 13), LEVELS, PAPERS, ("en", "es"), [options.text_size], WEEKS)
        jobs = sorted(shuffled(every, options.seed)[: options.sample])
    else:
        jobs = list(product((2, 5, 8, 11), ["core"], PAPERS, ["en"], [options.text_size], WEEKS))
    with ProcessPoolExecutor() as pool:
        found = [flaw for some in pool.map(flaws, jobs, chunksize=4) for flaw in some]
    print(*found, f"{len(jobs)} sheets, {len(found)} flaws", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
