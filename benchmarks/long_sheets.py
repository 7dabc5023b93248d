"""Planning a late week of long sheets, whose pool of questions has run dry, against the first.

python benchmarks/long_sheets.py
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET = 10
JOBS = {
    "Take-away, 30 questions": (
        "game: take-away\ncounters: 20\ntakes: 1-5\ngrade: 8\nquestions: 30\n"
    ),
    "Coins, 12 questions": "game: coins\ncoins: [7, 11]\ngrade: 12\nquestions: 12\n",
}


def seconds(spec: Path, week: int) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "gamesheets", "build", spec, "--week", str(week), "--dry-run"]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in JOBS.items():
            (spec := Path(folder) / "spec.yaml").write_text(text)
            first, late = seconds(spec, 1), seconds(spec, 36)
            print(f"{name}: {late:.1f} s / {first:.1f} s = {late / first:.1f} (at most {TARGET})")


if __name__ == "__main__":
    main()
