"""Timing whole commands."""

import os
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

HANDOUTS = [sys.executable, "-m", "generator"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The most that any one process held; measured on Linux only."""
    messages: str


def _peak(pid: int) -> float:
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        threads = Path(f"/proc/{pid}").glob("task/*/children")
        children = [child for path in threads for child in path.read_text().split()]
        return max([own, *(_peak(int(child)) for child in children)])
    return 0


def run(command: list[str], folder: Path, env: dict[str, str] | None = None) -> Run:
    folder.mkdir(exist_ok=True)
    peaks, over = [0.0], threading.Event()
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=env or os.environ,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )

    def watch() -> None:
        while not over.wait(0.1):
            peaks.append(_peak(process.pid))

    threading.Thread(target=watch).start()
    messages = process.communicate()[1].decode()
    seconds = time.perf_counter() - start
    over.set()
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{messages}")
    return Run(seconds, max(peaks), messages)


def handouts(folder: Path, words: str, env: dict[str, str] | None = None) -> Run:
    return run([*HANDOUTS, *words.split()], folder, env)


def median(measure: Callable[[], float], times: int = 5) -> float:
    return statistics.median(measure() for _ in range(times))


def stopwatch(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start
