"""Pango, the system library that PDFs need: whether it is here, and how to get it.

`run` loads this file by path before anything is installed, so it uses only the standard library.
"""

import contextlib
import ctypes
import os
import shutil
import sys
from pathlib import Path

_WINDOWS_FOLDERS = (
    r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
)
_WINDOWS_PACKAGE = r'C:\msys64\usr\bin\bash -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"'
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
_LINUX_COMMANDS = {
    "apt-get": (
        "apt-get update",
        "apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    ),
    "dnf": ("dnf install pango",),
    "pacman": ("pacman -S pango",),
    "apk": ("apk add pango harfbuzz-subset",),
    "zypper": ("zypper install libpango-1_0-0 libharfbuzz-subset0",),
}


def pango_is_installed() -> bool:
    """Loads the one library that needs all the others, which is far quicker than WeasyPrint.

    It also adds Homebrew's or MSYS2's folder to the places where libraries are looked for.
    """
    try:
        ctypes.CDLL(_locate_library())
    except OSError:
        return False
    return True


def pango_install_command() -> str:
    """A line or two for this system's shell. On a Linux that we do not know, Debian's."""
    return _install_command(sys.platform)


def _install_command(platform: str) -> str:
    if platform == "darwin":
        return "brew install pango"
    if platform == "win32":
        has_msys2 = Path(r"C:\msys64").is_dir()
        # On lines of their own, because PowerShell 5.1 has no "&&", and cmd no ";".
        return "\n".join(["winget install MSYS2.MSYS2"] * (not has_msys2) + [_WINDOWS_PACKAGE])
    manager = next(filter(shutil.which, _LINUX_COMMANDS), "apt-get")
    sudo = "" if os.geteuid() == 0 else "sudo "
    return " && ".join(sudo + command for command in _LINUX_COMMANDS[manager])


def _locate_library() -> str:
    if sys.platform == "win32":
        for folder in os.environ.get("WEASYPRINT_DLL_DIRECTORIES", _WINDOWS_FOLDERS).split(";"):
            with contextlib.suppress(OSError):
                os.add_dll_directory(folder)
        return "libpangoft2-1.0-0.dll"
    if sys.platform == "darwin":
        from ctypes.util import find_library

        # Only Homebrew's own Python looks in Homebrew's folder unasked.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(_MAC_FOLDERS))
        return find_library("pangoft2-1.0") or "libpangoft2-1.0.dylib"
    return "libpangoft2-1.0.so.0"
