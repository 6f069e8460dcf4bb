"""The wheel, used from an empty folder."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version

from app_helpers import REPO, Folder, pdf_pages


def test_the_wheel_works_in_an_empty_folder_and_carries_no_cast(tmp_path):
    source = Folder(tmp_path / "source")
    for name in ("generator", "content", "templates"):
        shutil.copytree(REPO / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPO / name, source / name)
    source.write("content/casts/mine/private.yaml", "name: Private\n")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(build, cwd=source.root, check=True, capture_output=True)
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        assert not any("private.yaml" in name for name in wheel.namelist())
        entry_points = next(name for name in wheel.namelist() if name.endswith("entry_points.txt"))
        assert b"handouts = generator.__main__:main" in wheel.read(entry_points)
        wheel.extractall(installed := tmp_path / "installed")

    # Marked, to show that the run uses the wheel's own files and not the checkout's.
    with (installed / "generator/bundled/templates/custom.css").open("a") as styles:
        styles.write("/* from the wheel */")
    empty = Folder(tmp_path / "empty")
    process = empty.spawn("roll npcs -n 3", env=os.environ | {"PYTHONPATH": str(installed)})
    messages = process.communicate()[1]
    assert process.returncode == 0 and "warning" not in messages, messages
    assert "from the wheel" in empty.read("output/site/assets/custom.css")
    assert len(pdf_pages(empty / "output/print/npcs/sheets.pdf")) == 6


def test_no_pattern_repeats_a_group_possessively():
    """Python matches those wrongly before 3.11.5. An atomic group around the repeat is the same."""
    possessive = re.compile(r"(\)|\\\d)([*+?]|\{+\d*,\d*\}+)\+")
    assert possessive.search(r"(?:,\d)++") and not possessive.search(r"(?>(?:,\d++)+)")
    sources = (REPO / "generator").rglob("*.py")
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []


def test_the_version_is_the_packages(project):
    assert project.run("--version").out == f"tekumel-handouts {version('tekumel-handouts')}\n"
