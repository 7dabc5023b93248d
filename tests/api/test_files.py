"""A build writes all its files or none, and harms no earlier one."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gamesheets
from tests.helpers import pdf_text

RACE = "game: race\ntarget: {}\nadditions: 1-3\n"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def earlier(tmp_path):
    gamesheets.build("weekly-race", week=1, out=tmp_path, format="html")
    files = contents(tmp_path)
    assert len(files) == 4
    return files


def rebuild(out, **options):
    gamesheets.build("weekly-race", week="1-2", seed="other", out=out, format="html", **options)


def test_a_full_disk(tmp_path, earlier, monkeypatch):
    write = Path.write_bytes

    def fill_up(path, content):
        write(path, content[:5000])
        if len(content) > 5000:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(gamesheets.OutputError, match="disk is full"):
        rebuild(tmp_path)
    assert contents(tmp_path) == earlier


def test_a_key_locked_by_a_viewer_keeps_its_own_worksheet(tmp_path, earlier, monkeypatch):
    replace = Path.replace

    def refuse_the_key(path, target):
        if "week01-core-key" in target.name:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse_the_key)
    with pytest.raises(
        gamesheets.OutputError, match=r"core-key\.html\. It may be open in a PDF viewer"
    ):
        rebuild(tmp_path)
    assert contents(tmp_path) == earlier


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c(tmp_path, earlier):
    words = ["build", "weekly-race", "--week", "1-100", "--out", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "gamesheets", *words],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as build:
        assert "of 201 documents" in build.stderr.readline()
        os.killpg(build.pid, signal.SIGINT)
        said = build.stderr.read()
    assert build.returncode == 1 and "Stopped." in said and "Traceback" not in said
    assert contents(tmp_path) == earlier


def test_workers_also_start_by_spawning(tmp_path):
    (script := tmp_path / "spawning.py").write_text(
        "import multiprocessing, gamesheets\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    busy = set()\n"
        "    note = lambda *_: busy.update(multiprocessing.active_children())\n"
        "    gamesheets.build('take-away', versions=4, workers=2, progress=note)\n"
        "    print(len(busy))\n"
    )
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    pdfs = list(tmp_path.glob("output/*.pdf"))
    assert (done.stdout, len(pdfs)) == ("2\n", 8), done.stderr
    assert all("Last Counter" in pdf_text(pdf) for pdf in pdfs)


def test_specs_of_one_name_never_overwrite_each_other(tmp_path):
    paths = [tmp_path / "año 5" / "my race.yaml", tmp_path / "b" / "My Race.yaml.txt"]
    for target, path in enumerate(paths, 20):
        path.parent.mkdir()
        path.write_text(RACE.format(target))
    build = gamesheets.build(paths[0], paths[1].parent, out=tmp_path / "out", format="html")
    names = [sheet.worksheet.name for sheet in build.sheets]
    assert names == ["my-race-grade5-core-worksheet.html", "My-Race-grade5-core-2-worksheet.html"]
    assert all(sheet.code in sheet.worksheet.read_text("utf-8") for sheet in build.sheets)


def test_a_dry_run_writes_nothing(tmp_path):
    assert gamesheets.build("race-to-21", out=tmp_path / "out", dry_run=True).sheets
    assert not list(tmp_path.iterdir())
