"""Saved files, and the copies by code that outlive them when a name is used again."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamesheets.api.batch import Batch, Item
from gamesheets.api.earlier import Keeper
from gamesheets.api.naming import SAVED, spec_name
from gamesheets.api.staging import Write, all_or_nothing
from gamesheets.choosing import stable_hash
from gamesheets.planning.saved import saved_text
from gamesheets.planning.series import Series
from gamesheets.problems import InputError, Place, refusal
from gamesheets.reading.document import read_spec_file
from gamesheets.spec.document import Spec

COPIES = "by-code"
_COPY_PREFIX = re.compile(r"^(\w{3}-\w{3}|edited-\w+)\.")


def saved_path(out: Path, item: Item) -> Path:
    return out / f"{item.name}{SAVED}"


def _copy_path(out: Path, label: str, saved: Path) -> Path:
    return out / COPIES / f"{label}.{saved.name.removesuffix(SAVED)}.yaml"


def copy_name(item: Item) -> str:
    return _copy_path(Path(), item.plan.code, saved_path(Path(), item)).name


def _save(item: Item, out: Path, write: Write, is_reprint: bool) -> None:
    path, content = saved_path(out, item), saved_text(item.plan).encode()
    if path.is_file() and (old := path.read_bytes()) != content:
        code = re.match(rb"# Sheet (\w{3}-\w{3})", old)
        copy = _copy_path(out, code[1].decode(), path) if code else None
        if not (copy and copy.is_file() and copy.read_bytes() == old):
            # The teacher has edited it, or its copy is gone.
            write(_copy_path(out, f"edited-{stable_hash(old.hex()) % 16**8:08x}", path), old)
    own_copy = _copy_path(out, item.plan.code, path)
    if not (is_reprint and own_copy.is_file()):
        write(own_copy, content)
    write(path, content)


@contextmanager
def filing(batch: Batch, out: Path) -> Iterator[Write]:
    """Takes a batch's documents, and adds its saved files."""
    with all_or_nothing(out) as write:
        keeper = Keeper(out, write)
        yield keeper.write
        # Last, since `--week next` takes a saved file to mean that its week is made.
        for item in batch.items:
            _save(item, out, write, batch.is_reprint)
    batch.notes += keeper.notes


def _spec_with_code(path: Path, code: str) -> Spec | None:
    name = _COPY_PREFIX.sub("", path.stem) + SAVED if path.parent.name == COPIES else path.name
    try:
        spec = Spec(spec_name(name), read_spec_file(path))
        strand = spec.strands((), {})[0]
        return spec if Series(strand).plan(strand.wish(1).settings.week).code == code else None
    except InputError:
        return None


def find(code: str, out: Path) -> Spec:
    """The code is worked out again from each likely file, since any may have been edited."""
    copies = sorted(out.glob(f"{COPIES}/{code}.*"), key=lambda path: -path.stat().st_mtime)
    everything = (
        path
        for pattern in (f"*{SAVED}", f"{code}.*.yaml", "edited-*.yaml")
        for path in out.rglob(pattern)
    )
    for paths in (copies, everything):
        for path in paths:
            if code.encode() in path.read_bytes()[:200] and (spec := _spec_with_code(path, code)):
                return spec
    cure = "Check the code, or name the folder that it was built in with --out."
    raise refusal(Place(str(out)), f"No saved sheet here has the code {code}.", cure, "code")
