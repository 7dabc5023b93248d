"""No different document is destroyed, and building the same again piles nothing up."""

import pytest

import gamesheets
from tests.helpers import command, pdf_text

ONE_WEEK = {"week": 3, "format": "html"}


def kept(out):
    return sorted(out.glob("earlier/*"))


def test_a_second_class_does_not_destroy_the_first_ones_pack(tmp_path):
    def build(name):
        (tmp_path / "class.csv").write_text(f"Name\n{name}\n")
        words = ("take-away", "--class", tmp_path / "class.csv", "--out", tmp_path)
        return command("build", *words).stderr

    assert "earlier" not in build("Ann Lee") + build("Ann Lee") and not kept(tmp_path)
    assert f"They are now in {tmp_path / 'earlier'}." in build("Bo Diaz")
    key, pack = kept(tmp_path)
    assert key.name.removesuffix("key.pdf") == pack.name.removesuffix("pack.pdf")
    assert pack.name.endswith("-take-away-grade2-class-pack.pdf")
    assert "Ann Lee" in pdf_text(pack) and "Ann Lee" in pdf_text(key)
    assert "Bo Diaz" in pdf_text(tmp_path / "take-away-grade2-class-pack.pdf")


@pytest.mark.parametrize("other", [{"language": "es"}, {"text_size": 18}, {"seed": "7B"}])
def test_going_back_and_forth_keeps_each_document_once(tmp_path, other):
    seen = set()
    for options in [{}, other] * 3:
        build = gamesheets.build("weekly-race", **ONE_WEEK, **options, out=tmp_path)
        seen |= {path.read_bytes() for path in build.documents}
        assert {path.read_bytes() for path in tmp_path.rglob("*.html")} == seen
    assert len(kept(tmp_path)) == len({path.read_bytes() for path in kept(tmp_path)}) <= 4
    assert build.notes and not build.warnings


def test_a_file_that_the_teacher_wrote_on_is_kept(tmp_path):
    (sheet,) = gamesheets.build("weekly-race", **ONE_WEEK, out=tmp_path).sheets
    for remark in ("Ask Ann.", "Ask Bo."):
        sheet.key.write_text(remark)
        (note,) = gamesheets.build("weekly-race", **ONE_WEEK, out=tmp_path).notes
    assert {path.read_text() for path in kept(tmp_path)} == {"Ask Ann.", "Ask Bo."}
    assert any(str(path) in note for path in kept(tmp_path))


def test_printing_a_found_key_differently_leaves_its_stored_copy(tmp_path):
    (sheet,) = gamesheets.build("weekly-race", **ONE_WEEK, out=tmp_path).sheets
    (copy,), first = tmp_path.glob("by-code/*"), sheet.worksheet.read_bytes()
    stored = copy.read_bytes()
    gamesheets.reprint(sheet.code, out=tmp_path, format="html", language="es", text_size=24)
    assert copy.read_bytes() == stored and sheet.worksheet.read_bytes() != first
    gamesheets.reprint(sheet.code, out=tmp_path, format="html")
    assert sheet.worksheet.read_bytes() == first


@pytest.mark.parametrize(
    "footer", ["Sheet {}", "Sheet {} · Week 3", "hoja {} · Semana 3", "ANSWER KEY · Sheet {}"]
)
def test_a_code_is_found_as_the_footer_prints_it(tmp_path, footer):
    (sheet,) = gamesheets.build("weekly-race", **ONE_WEEK, out=tmp_path).sheets
    (found,) = gamesheets.reprint(footer.format(sheet.code), out=tmp_path, dry_run=True).sheets
    assert found.code == sheet.code
