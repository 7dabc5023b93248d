"""Writes a build's files all together or not at all, so that no key parts from its worksheet."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gamesheets.problems import OutputError

Write = Callable[[Path, bytes], None]


def _explained(error: OSError, path: Path) -> OutputError:
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)):
        cure = "The disk is full. Free some space, or choose another folder with --out."
    elif isinstance(error, PermissionError) and path.is_file():
        cure = "It may be open in a PDF viewer. Close it and try again."
    else:
        cure = f"{error.strerror}. Choose another folder with --out."
    return OutputError(f"Cannot write {path}. {cure} Your earlier files are unchanged.")


def _put_in_place(staged: dict[Path, Path]) -> None:
    replaced: list[tuple[Path, Path | None]] = []
    try:
        for target, new in staged.items():
            try:
                target.parent.mkdir(exist_ok=True)
                old = new.with_suffix(".old") if target.is_file() else None
                if old:
                    try:
                        os.link(target, old)
                    except OSError:
                        shutil.copy2(target, old)
                replaced.append((target, old))
                new.replace(target)
            except OSError as error:
                raise _explained(error, target) from None
    except BaseException:
        for target, old in replaced:
            with suppress(OSError):
                if old:
                    old.replace(target)
                else:
                    target.unlink()
        raise


@contextmanager
def all_or_nothing(out: Path) -> Iterator[Write]:
    existed = out.is_dir()
    try:
        out.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".building-", dir=out))
    except OSError as error:
        raise _explained(error, out) from None
    staged: dict[Path, Path] = {}

    def write(target: Path, content: bytes) -> None:
        try:
            staged.setdefault(target, stage / str(len(staged))).write_bytes(content)
        except OSError as error:
            raise _explained(error, target) from None

    try:
        yield write
        _put_in_place(staged)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                out.rmdir()
