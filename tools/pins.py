"""Checks that the pins install, from wheels alone, on every computer that the README names.

It asks the package index, and installs nothing.
"""

import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
NEWEST_PYTHON = 15
"""The minor version. The oldest is `requires-python` in pyproject.toml."""
LINUX = "x86_64-manylinux_2_28"
OTHER_SYSTEMS = ("aarch64-manylinux_2_28", "x86_64-pc-windows-msvc")
OLDEST_MACOS = {"aarch64-apple-darwin": "14.0", "x86_64-apple-darwin": "13.0"}
MACOS_FOR_NEWEST_PYTHON = "15.0"
AT_ONCE = 5
"""Nearly all of the time is spent waiting for the index."""


class Computer(NamedTuple):
    python: str
    platform: str
    macos: str = ""
    runs_tests: bool = False


def computers() -> Iterator[Computer]:
    """Each Python is its first release, since a package may ask for a later patch."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = int(project["requires-python"].split(".")[1])
    for minor in range(oldest, NEWEST_PYTHON + 1):
        python = f"3.{minor}.0"
        yield Computer(python, LINUX, runs_tests=True)
        for platform in OTHER_SYSTEMS:
            yield Computer(python, platform)
        for platform, macos in OLDEST_MACOS.items():
            is_newest = minor == NEWEST_PYTHON
            yield Computer(python, platform, MACOS_FOR_NEWEST_PYTHON if is_newest else macos)


def _names(requirements: str) -> set[str]:
    names = re.findall(r"^([\w.-]+)==", requirements, re.MULTILINE)
    return {name.lower().replace("_", "-") for name in names}


def fault_on(computer: Computer) -> str:
    """Empty if every package is pinned and has a wheel."""
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml"),
        *("--constraints", "constraints.txt", "--only-binary", ":all:"),
        *("--python-version", computer.python, "--python-platform", computer.platform),
        *(("--extra", "dev") if computer.runs_tests else ()),
    ]
    macos = {"MACOSX_DEPLOYMENT_TARGET": computer.macos} if computer.macos else {}
    resolved = subprocess.run(
        command, cwd=ROOT, env=os.environ | macos, capture_output=True, text=True
    )
    if resolved.returncode:
        return resolved.stderr.strip()
    unpinned = _names(resolved.stdout) - _names((ROOT / "constraints.txt").read_text("utf-8"))
    return f"constraints.txt lacks {', '.join(sorted(unpinned))}" if unpinned else ""


def main() -> int:
    named = list(computers())
    with ThreadPoolExecutor(AT_ONCE) as pool:
        faults = dict(zip(named, pool.map(fault_on, named), strict=True))
    for computer, fault in faults.items():
        if fault:
            print(f"Python {computer.python} on {computer.platform} {computer.macos}: {fault}\n")
    passed = sum(not fault for fault in faults.values())
    print(f"The pins resolve on {passed} of {len(faults)} computers")
    return int(passed < len(faults))


if __name__ == "__main__":
    sys.exit(main())
