"""A teacher's own templates and wording, and sheets as web pages."""

import re

import pytest

import gamesheets
from gamesheets.assets import TEMPLATES
from gamesheets.rendering import printing
from gamesheets.wording.catalogue import messages
from tests.helpers import pdf_text

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="20"><text y="15">{}</text></svg>'


@pytest.fixture
def build_with(tmp_path):
    def build(files, **options):
        for name, text in files.items():
            (path := tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return gamesheets.build("take-away", out=tmp_path, templates=tmp_path / "mine", **options)

    return build


def test_own_styles_wording_and_pictures_are_used_and_no_other_file(build_with, tmp_path):
    (outside := tmp_path / "outside.svg").write_text(SVG.format("Private"))
    styles = "h1::before { content: url(logo.svg) }"
    styles += f'h1::after {{ content: url("{outside.as_uri()}") }}'
    files = {
        "styles/school.css": styles,
        "logo.svg": SVG.format("Crest"),
        "wording/en/common.yaml": "name: Mathematician",
    }
    build = build_with(files)
    text = pdf_text(build.sheets[0].worksheet)
    assert "Crest" in text and "Mathematician" in text and "Private" not in text
    assert "only files in the templates folder" in build.warnings[0].cause


def test_overflow_is_reported(build_with):
    warnings = build_with({"styles/school.css": "h1 { width: 200mm }"}).warnings
    assert "runs into the margin of page 1" in warnings[0].cause


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("partials/worksheet.html", "\n{% if %}", 2),
        ("partials/worksheet.html", "\n\n{{ copy.sheet.solutions }}", 3),
        ("wording/en/common.yaml", "name: a\ndate: b: c", 2),
    ],
)
def test_a_broken_template_is_named_with_its_line(build_with, name, text, line):
    with pytest.raises(gamesheets.InputError) as caught:
        build_with({name: text}, format="html")
    place = caught.value.problems[0].place
    assert place.source.replace("\\", "/").endswith(name) and place.line == line


def test_an_incomplete_language_is_refused(build_with):
    with pytest.raises(gamesheets.InputError, match=r'"fr" lacks \d+ of the sentences'):
        build_with({"wording/fr/common.yaml": "name: Nom"}, language="fr")


def test_spanish_has_every_sentence_and_leaves_none_in_english():
    topics = [path.stem for path in (TEMPLATES / "wording" / "en").glob("*.yaml")]
    assert len(topics) >= 6
    for topic in topics:
        english, spanish = messages("en", topic), messages("es", topic)
        assert {key for key in english if "@" not in key} == {
            key for key in spanish if "@" not in key
        }
        for key, sentence in spanish.items():
            words = re.sub(r"{%.*?%}|{{.*?}}", "", sentence)
            assert not re.search(r"\b(the|and|you|is|of)\b", words), key


def test_without_pango_a_build_gives_whole_web_pages_and_says_how_to_get_pdfs(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(printing, "can_make_pdfs", lambda: False)
    build = gamesheets.build("race-to-21", out=tmp_path)
    worksheet, key = (path.read_text("utf-8") for path in build.documents)
    assert build.sheets[0].worksheet.suffix == ".html" and "pango" in build.warnings[0].cure.lower()
    assert "Yes, I say 5" in key and "Yes, I say 5" not in worksheet
    assert "data:font/ttf" in worksheet and not re.search(r"file:|src=|href=", worksheet)
