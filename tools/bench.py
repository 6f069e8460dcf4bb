"""The benchmark: whole processes side by side, on fresh seeds. Read the figures as ratios.

python -m tools.bench [targets] [scale] [start] [others]
"""

import compileall
import itertools
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

import generator
from tools.machine import chromium, without_library
from tools.timing import HANDOUTS, handouts, median, run, stopwatch

SYSTEMS = ("skein", "ept")
CAST, LARGE_CAST, BROWSER_SAMPLE, PLAIN_SAMPLE, ROUNDS = 200, 2000, 25, 8, 3
PLAIN_LOOP = "import sys, weasyprint\nfor f in sys.argv[1:]: weasyprint.HTML(f).write_pdf()"
_folders = itertools.count()


def report(job: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{job:<46}{figure:<36}{target:<16}{verdict}", flush=True)


def fresh(root: Path) -> Path:
    return root / str(next(_folders))


def roll(kind: str, system: str, options: str = "") -> str:
    return f"roll {kind} --system {system} --seed {secrets.token_hex(4)} {options}"


def pages(project: Path) -> list[Path]:
    return [p for p in sorted(project.glob("output/site/npcs/*.html")) if p.stem != "index"]


def characters(project: Path) -> list[Path]:
    return [p for p in sorted(project.glob("content/casts/*/*.yaml")) if p.stem != "cast"]


def edit(project: Path) -> None:
    path = secrets.choice(characters(project))
    text = re.sub(
        r"(?m)^manner:.*", f"manner: Hums {secrets.token_hex(3)}.", path.read_text("utf-8")
    )
    path.write_text(text, "utf-8")


def browser_seconds(browser: Browser, project: Path) -> float:
    """For one sheet, in a tab that has already printed some."""
    with browser.new_page() as tab:
        times = [
            stopwatch(
                lambda page=page: (tab.goto(page.as_uri()), tab.pdf(prefer_css_page_size=True))
            )
            for page in pages(project)[: BROWSER_SAMPLE + 3]
        ]
    return statistics.mean(times[3:])


def _round(system: str, root: Path, browser: Browser) -> dict[str, float]:
    project, whole = fresh(root), f"-n {CAST}"
    cold = handouts(project, roll("npcs", system, whole)).seconds
    sheet = browser_seconds(browser, project)
    party = median(lambda: handouts(fresh(root), roll("party", system)).seconds, 3)
    unchanged = median(lambda: handouts(project, "build").seconds, 3)
    edited = median(lambda: (edit(project), handouts(project, "build").seconds)[1], 3)
    env = without_library("harfbuzz-subset", root / "bare")
    bare = handouts(fresh(root), roll("npcs", system, whole), env)
    plain = run([sys.executable, "-c", PLAIN_LOOP, *map(str, pages(project)[:PLAIN_SAMPLE])], root)
    return {
        "cold": cold,
        "sheet": sheet,
        "speed": sheet * CAST / cold,
        "plain": plain.seconds / PLAIN_SAMPLE * CAST / cold,
        "bare": bare.seconds / cold,
        "warnings": float("warning" in bare.messages.lower()),
        "party": party / sheet,
        "unchanged": unchanged / cold,
        "edited": edited / cold,
    }


def targets(root: Path, browser: Browser) -> None:
    for system in SYSTEMS:
        rounds = [_round(system, root, browser) for _ in range(ROUNDS)]
        m = {key: statistics.median(one[key] for one in rounds) for key in rounds[0]}
        quiet = not any(one["warnings"] for one in rounds)
        each = f"{m['cold'] / CAST * 1000:.0f} ms, Chromium {m['sheet'] * 1000:.0f} ms"
        report(
            f"{system}: roll {CAST}, cold, per person",
            f"{m['speed']:.1f}x ({each})",
            "2x",
            m["speed"] >= 2,
        )
        report(f"{system}: against a plain WeasyPrint loop", f"{m['plain']:.1f}x")
        report(
            f"{system}: without libharfbuzz-subset0",
            f"{m['bare']:.2f} of the time",
            "1.25, quiet",
            m["bare"] <= 1.25 and quiet,
        )
        report(f"{system}: roll party", f"{m['party']:.1f} Chromium sheets", "15", m["party"] <= 15)
        for name, key, most in (("no change", "unchanged", 0.05), ("one edit", "edited", 0.12)):
            report(
                f"{system}: rebuild, {name}", f"{m[key]:.1%} of cold", f"{most:.0%}", m[key] <= most
            )


def scale(root: Path, browser: Browser) -> None:
    for system, options in itertools.product(SYSTEMS, ("", "--no-pdf")):
        small, large = (
            handouts(fresh(root), roll("npcs", system, f"-n {count} {options}"))
            for count in (CAST, LARGE_CAST)
        )
        ratio = large.seconds / small.seconds
        figure = f"{ratio:.1f}x the time, {large.megabytes:.0f} MB"
        met = ratio <= 11 and large.megabytes < 400
        report(f"{system}: {LARGE_CAST} against {CAST} {options}", figure, "11x, 400 MB", met)


def start(root: Path, browser: Browser) -> None:
    project = fresh(root)
    handouts(project, roll("npcs", "skein", f"-n {CAST} --no-build"))
    imports = [sys.executable, "-c", "import typer, rich, pydantic, yaml"]
    person = f"play check {characters(project)[7].stem} perception"
    for name, words in (
        ("--help", "--help"),
        ("play check, bare numbers", "play check --score 13"),
        (f"play check, one of {CAST} people", person),
        ("sky", "sky"),
    ):
        ratio = median(
            lambda w=words: handouts(project, w).seconds / run(imports, project).seconds, 15
        )
        report(name, f"{ratio:.1f}x the imports", "2x", ratio <= 2)


def _save_to_reload(project: Path) -> float:
    with subprocess.Popen(
        [*HANDOUTS, "serve", "--port", "0"], cwd=project, stderr=subprocess.PIPE, text=True
    ) as server:
        address = next(m[0] for line in server.stderr if (m := re.search(r"http://[\d.:]+", line)))

        def next_build(seen: str) -> str:
            return urllib.request.urlopen(f"{address}/_wait/{seen}").read().decode()

        def save() -> float:
            seen = next_build("")
            edit(project)
            return stopwatch(lambda: next_build(seen))

        seconds = median(save, 3)
        server.terminate()
    return seconds


def _other_jobs(project: Path, browser: Browser) -> Iterator[tuple[str, float]]:
    one, other = (f"npcs/{path.stem}" for path in characters(project)[:2])
    for words in (
        *(f"print {kind} npcs -o x.pdf" for kind in ("sheets", "cards", "gm")),
        *(f"print {kind} {one} {other} -o x.pdf" for kind in ("table",)),
        *(f"print {kind} -o x.pdf" for kind in ("screen", "blank", "almanac")),
        "export --format csv",
        f"advance {one} --months 12",
        f"play fight {one} {other} --trials 10000",
    ):
        yield (
            " ".join(w for w in words.split() if "/" not in w and w not in ("-o", "x.pdf")),
            handouts(project, words).seconds,
        )
    yield "serve, save to reload", _save_to_reload(project)
    with browser.new_page() as tab:
        yield (
            "gallery, load",
            stopwatch(lambda: tab.goto((project / "output/site/index.html").as_uri())),
        )
        painted = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        tab.evaluate(painted)
        yield (
            "gallery, search",
            stopwatch(lambda: (tab.fill("[name=q]", "hruu"), tab.evaluate(painted))),
        )


def others(root: Path, browser: Browser) -> None:
    columns = []
    for count in (20, LARGE_CAST):
        handouts(project := fresh(root), roll("npcs", "skein", f"-n {count}"))
        times = dict(_other_jobs(project, browser))
        for system in SYSTEMS:
            veterans = roll("npcs", system, f"-n {count} --experience veteran --no-build")
            times[f"roll {system} veterans --no-build"] = handouts(fresh(root), veterans).seconds
        columns.append(times)
    report("seconds, in a project of", f"{20:>8}{LARGE_CAST:>8}")
    for job in columns[0]:
        report(job, "".join(f"{column[job]:8.2f}" for column in columns))


def main() -> None:
    # As any install does; an environment may forbid Python to cache byte code by itself.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    parts = {part.__name__: part for part in (targets, scale, start, others)}
    with tempfile.TemporaryDirectory(prefix="handouts-bench-") as folder, chromium() as browser:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder), browser)


if __name__ == "__main__":
    main()
