"""Large games and long sheets."""

import pytest

import gamesheets
from gamesheets.planning.draft import Draft
from tests.helpers import page_texts, planned

LONG_GAME = {"game": "take-away", "counters": 1000, "takes": "1-2", "grade": 2, "sides": 2}


def test_a_pool_that_has_run_dry_is_not_searched_again_for_every_slot(monkeypatch):
    spec = {"game": "take-away", "counters": 20, "takes": "1-5", "grade": 8, "questions": 30}
    searches, search = [], Draft.first_fitting
    monkeypatch.setattr(
        Draft, "first_fitting", lambda *how, **more: searches.append(1) or search(*how, **more)
    )
    weeks = planned(spec, week="1-8").items
    assert all(len(item.plan.cases) >= 28 for item in weeks)
    assert len(searches) < 8 * 30 * 10


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_young_lesson_shortens_a_long_list(tmp_path, language):
    build = gamesheets.build(LONG_GAME, language=language, out=tmp_path)
    pages = page_texts(build.sheets[0].worksheet)
    assert len(pages) == 2 and "999" in pages[0] and "501" not in pages[0]
    assert "501" not in " ".join(page_texts(build.sheets[0].key))
    assert [warning.key for warning in build.warnings] == ["grade"]


def test_a_lesson_that_fills_the_leaf_is_named_as_the_cause(tmp_path):
    (wording := tmp_path / "wording" / "en").mkdir(parents=True)
    (wording / "race.yaml").write_text(f"lesson:\n  reading: {'Read this with care. ' * 450}\n")
    spec = {"game": "race", "target": 21, "additions": "1-3", "questions": 1}
    (warning,) = gamesheets.build(spec, templates=tmp_path, out=tmp_path).warnings
    assert "opening alone" in warning.cause and "fewer questions" not in warning.cause


def test_an_opening_under_vary_that_is_too_large_is_named():
    spec = {"game": "sylver", "vary": {"opening": [[5, 7], [5, 8], [16, 17]]}}
    (problem,) = gamesheets.check(spec).problems
    assert problem.cause.startswith("The opening [16, 17] leaves 120")


def test_a_target_that_can_only_be_passed_is_not_among_the_safe_numbers():
    (solution,) = gamesheets.solve(game="race", target=31, additions=[5, 12], overshoot="allowed")
    assert solution.safe_numbers == (0, 15, 17)
