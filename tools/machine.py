"""A browser, and a machine that seems to lack a library. Shared with the tests."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_HIDER = """
import cffi

_dlopen = cffi.FFI.dlopen


def dlopen(self, name, *args):
    if {word!r} in str(name):
        raise OSError(name)
    return _dlopen(self, name, *args)


cffi.FFI.dlopen = dlopen
"""


@contextmanager
def chromium() -> Iterator[Browser]:
    if CHROMIUM is None:
        raise SystemExit("This needs Chromium on the PATH, or its path in CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def without_library(word: str, folder: Path) -> dict[str, str]:
    """An environment in which Python cannot load the libraries with this word in their names."""
    folder.mkdir(exist_ok=True)
    (folder / "sitecustomize.py").write_text(_HIDER.format(word=word))
    return os.environ | {"PYTHONPATH": str(folder)}
