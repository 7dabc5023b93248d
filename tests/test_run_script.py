"""The `run` script, on a copy of it, with the slow steps replaced. CI runs it for real."""

import io
import os
import platform
import shutil
import subprocess
import sys
import types
from pathlib import Path

import pytest

from gamesheets import system

PROJECT = Path(__file__).parents[1]


@pytest.fixture
def run(tmp_path):
    root = tmp_path / "my project"
    (root / "generator" / "gamesheets").mkdir(parents=True)
    for name in ("run", "pyproject.toml", "generator/gamesheets/system.py"):
        shutil.copy(PROJECT / name, root / name)
    script = types.ModuleType("run")
    script.__file__ = str(root / "run")
    exec((root / "run").read_text(encoding="utf-8"), script.__dict__)
    return script


@pytest.fixture
def steps(run):
    done = []

    def make_venv(clear):
        done.append("new venv" if clear else "venv")
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        settings = f"home = {run.ROOT}\nversion = {platform.python_version()}\n"
        (run.VENV / "pyvenv.cfg").write_text(settings)

    run.make_venv = make_venv
    run.install = lambda requirement: done.append(requirement) or True
    run.hand_over = lambda arguments, folder=None: 0
    return done


def pretend_pango_is_missing(run):
    (run.ROOT / "generator/gamesheets/system.py").write_text(
        "pango_is_installed = lambda: False\npango_install_command = lambda: 'echo installed'"
    )


def test_it_installs_only_when_something_is_missing_or_changed(run, steps, capsys):
    for command in ("list", "list", "test", "test", "list"):
        assert run.main([command]) == 0
    assert steps == ["new venv", ".", ".[test]"]
    (run.ROOT / "pyproject.toml").write_text("# changed")
    run.main(["list"])
    assert steps[3:] == [".[test]"]
    assert capsys.readouterr().out == ""


def test_an_install_that_was_cut_off_starts_afresh(run, steps):
    def interrupted(requirement):
        raise KeyboardInterrupt

    working, run.install = run.install, interrupted
    assert run.main(["list"]) == 130
    run.install = working
    assert run.main(["list"]) == 0
    assert steps == ["new venv", "new venv", "."]


@pytest.mark.parametrize("made_with", ["version = 3.10.4", "home = /no/python/here"])
def test_an_upgraded_python_gets_a_new_environment(run, steps, made_with):
    run.main(["list"])
    with (run.VENV / "pyvenv.cfg").open("a") as settings:
        settings.write(made_with)
    assert run.main(["list"]) == run.main(["list"]) == 0
    assert steps == ["new venv", ".", "new venv", "."]


def test_the_windows_recipe_suits_every_shell_and_is_the_manuals():
    lines = system._install_command("win32").splitlines()
    manual = (PROJECT / "docs/setup.md").read_text("utf-8")
    assert lines and all("&&" not in line and f"`{line}`" in manual for line in lines)


def test_failing_to_add_the_test_tools_leaves_building_possible(run, steps, capsys):
    run.main(["list"])
    run.install = lambda requirement: False
    assert run.main(["test"]) == 1
    assert "internet connection" in capsys.readouterr().err
    assert run.main(["list"]) == 0


def test_a_python_without_ensurepip_gets_the_cure(run, monkeypatch, capsys):
    failure = subprocess.CompletedProcess([], 1, "ensurepip is not available", "")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **options: failure)
    assert run.main(["list"]) == 1
    assert f"python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_an_old_python_is_named(run, capsys):
    run.sys = types.SimpleNamespace(version_info=(3, 9, 6), stderr=sys.stderr)
    assert run.main(["list"]) == 1
    assert "3.11 or newer, and this is 3.9" in capsys.readouterr().err


def test_test_paths_work_from_another_folder(run, monkeypatch):
    monkeypatch.chdir(run.ROOT / "generator")
    arguments = run.pytest_arguments(["gamesheets", "-k", "race"])
    folder = str(run.ROOT / "generator" / "gamesheets")
    assert arguments == ["-m", "pytest", "-n", "auto", "-rs", folder, "-k", "race"]


@pytest.mark.skipif(os.name == "nt", reason="stands a shell script in for Python")
def test_arguments_folder_and_exit_status_pass_through(run, steps, tmp_path):
    run.main(["list"])
    run.PYTHON.write_text('#!/bin/sh\nprintf "%s|" "$@" "$(pwd -P)"\nexit 2\n')
    run.PYTHON.chmod(0o755)
    pretend_pango_is_missing(run)
    command = [sys.executable, run.__file__, "build", "a b.yaml"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, input="y\n")
    assert result.returncode == 2
    assert result.stdout == f"-P|-m|gamesheets|build|a b.yaml|{tmp_path.resolve()}|"
    assert "echo installed" in result.stderr
    assert "Run that command" not in result.stderr


@pytest.mark.parametrize(("answer", "times_run", "times_asked"), [("y\n", 2, 2), ("\n", 0, 1)])
def test_pango_is_offered_at_a_terminal(run, steps, monkeypatch, answer, times_run, times_asked):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    commands = []
    pretend_pango_is_missing(run)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or 0)
    screen = Terminal()
    run.sys = types.SimpleNamespace(
        version_info=sys.version_info, stdin=Terminal(answer * 2), stderr=screen
    )
    assert run.main(["build"]) == run.main(["build"]) == 0
    assert commands == ["echo installed"] * times_run
    assert screen.getvalue().count("Run that command now?") == times_asked


@pytest.mark.parametrize(
    ("platform", "manager", "command"),
    [
        ("linux", "apt-get", "sudo apt-get install libpango-1.0-0"),
        ("linux", "dnf", "sudo dnf install pango"),
        ("linux", "pacman", "sudo pacman -S pango"),
        ("linux", "apk", "sudo apk add pango"),
        ("darwin", "brew", "brew install pango"),
        ("win32", "winget", "mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_the_pango_command_for_each_system(monkeypatch, platform, manager, command):
    monkeypatch.setattr(system, "sys", types.SimpleNamespace(platform=platform))
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    assert command in system.pango_install_command()


def test_a_library_that_does_not_load_means_no_pango(monkeypatch, tmp_path):
    monkeypatch.setattr(system, "_locate_library", lambda: str(tmp_path / "absent.so"))
    assert not system.pango_is_installed()
