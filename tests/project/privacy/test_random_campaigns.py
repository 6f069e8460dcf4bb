"""Whatever a GM does with their files, only what they have revealed in so many words is public.

Every marker is zzq, a letter for its kind, and a letter for whose it is. CAMPAIGNS in the
environment sets how many are played.
"""

import os
import random
import re
import shutil
from dataclasses import dataclass, replace

import pytest
from app_helpers import Folder, everything_in

STEPS = 12
CAMPAIGNS = int(os.environ.get("CAMPAIGNS", "6"))


def person(who, more=""):
    return (
        f"name: Zzqn{who}\nlook: zzql{who}\nnotes: zzqo{who} %%zzqx{who}%%\n"
        f"secrets:\n  - zzqs{who}\n{more}"
    )


FILES = {
    "casts/town/cast.yaml": "title: Town\nvisibility: full\nseed: zzqxseed-town\n",
    "casts/town/a.yaml": person("a", "ties:\n  - to: b\n    text: zzqta\n    secret: true\n"),
    "casts/town/b.yaml": person("b", "ties:\n  - to: a\n    text: zzqtb\n"),
    "casts/town/c.yaml": person("c", "visibility: hidden\n"),
    "casts/town/d.yaml": person("d", "cover: {name: Míru, occupation: Potter}\n"),
    "casts/town/e.yaml": person("e", "kind: foe\ntactics: zzqxtactics\n"),
    "casts/lane/f.yaml": person("f", "player: zzqxplayer\n"),
    "casts/lane/g.yaml": person("g", "visibility: hidden\n"),
    "casts/plot/cast.yaml": "title: Zzqcp\nevent: zzqep\nvisibility: hidden\nseed: zzqxseed-plot\n",
    "casts/plot/h.yaml": person("h"),
    "casts/plot/i.yaml": person("i", "ties:\n  - to: town/a\n    text: zzqoi\n    back: zzqoi\n"),
    "pages/news.md": "# News\n\nAsk [[town/c|Zzqnc]], [[plot/h|Zzqnh]] or [[town/d|Zzqnd]].\n",
    "pages/plan.md": "---\nvisibility: hidden\n---\n# Zzqpa\n\nzzqpa is afoot.\n",
    "pages/gm/notes.md": "# Zzqpb\n\nzzqpb is behind it.\n\n> [!secret]\n> zzqxbox\n",
    "pages/gm/more.md": "zzqpc\n",
}
SHOWN_AT_FIRST = ("town/cast", "town/a", "town/b", "town/d", "lane/f", "news")


@dataclass(frozen=True)
class Said:
    """What the GM has said of one file. It goes wherever the file does."""

    is_shown: bool
    is_masked: bool = False


class Campaign:
    def __init__(self, project, dice):
        self.project, self.dice, self.content = project, dice, project / "content"
        self.said, self.told, self.log = {}, set(), []
        for name, text in FILES.items():
            is_shown = any(f"/{one}." in name for one in SHOWN_AT_FIRST)
            self.said[project.write(f"content/{name}", text)] = Said(is_shown, "cover:" in text)

    def allowed(self):
        markers = set(self.told)
        for path, said in self.said.items():
            text = path.read_text("utf-8").lower() if said.is_shown else ""
            if path.suffix == ".md":
                markers.update(re.findall(r"zzqp\w", text))
            else:
                markers.update(re.findall(r"zzq[loce]\w", text))
                markers.update(() if said.is_masked else re.findall(r"zzqn\w", text))
        return markers

    def pick(self, suffix="", holding=""):
        paths = [p for p in self.said if p.name.endswith(suffix)]
        paths = [p for p in paths if re.search(holding, p.read_text("utf-8"))]
        return self.dice.choice(sorted(paths))

    def folder(self, top=None):
        tops = [top] if top else ["casts", "pages"]
        return self.dice.choice(sorted(p for t in tops for p in (self.content / t).glob("*/")))

    def new_name(self):
        return self.dice.choice(["a", "c", "h", "plot", "town", "new", "old", "spare", "a 2"])

    def carry(self, source, target, *, keep):
        if source == target or (source.is_dir() and target.exists()):
            raise IndexError
        if self.said.get(target) == Said(is_shown=True):
            # A link's label was public while it led to this file, and stays so for the next.
            self.told.update(re.findall(r"zzqn\w", target.read_text("utf-8").lower()))
        target.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, target)
        for path in [p for p in self.said if p.is_relative_to(source)]:
            self.said[target / path.relative_to(source)] = self.said[path]
        if not keep:
            self.remove(source)
        return f"{source.relative_to(self.content)} {target.relative_to(self.content)}"

    def remove(self, path):
        (shutil.rmtree if path.is_dir() else os.remove)(path)
        self.said = {p: said for p, said in self.said.items() if not p.is_relative_to(path)}
        return path.relative_to(self.content)

    def elsewhere(self, path):
        if path.suffix == ".md" and path.parent.name != "pages":
            return self.content / "pages" / path.name
        return self.folder(path.relative_to(self.content).parts[0]) / path.name

    def rename(self):
        path = self.pick() if self.dice.random() < 0.6 else self.folder()
        return self.carry(path, path.with_name(self.new_name() + path.suffix), keep=False)

    def move(self):
        path = self.pick()
        return self.carry(path, self.elsewhere(path), keep=False)

    def copy(self):
        path = self.pick() if self.dice.random() < 0.7 else self.folder()
        beside = path if path.is_dir() or self.dice.random() < 0.3 else self.elsewhere(path)
        return self.carry(path, beside.with_name(self.new_name() + path.suffix), keep=True)

    def delete(self):
        return self.remove(self.dice.choice([self.pick(), self.pick("cast.yaml"), self.folder()]))

    def empty(self):
        path = self.dice.choice([self.pick(), self.pick("cast.yaml")])
        path.write_text("")
        return path.relative_to(self.content)

    def lose_the_record(self):
        path = self.content / self.dice.choice(["privacy.json", ".privacy.json"])
        self.dice.choice([path.unlink, lambda: path.write_text("")])()

    def lose_a_line(self):
        line = r"(?m)^ *(visibility|cover|secret): .*\n"
        path = self.pick(holding=line)
        path.write_text(re.sub(line, "", path.read_text("utf-8"), count=1), "utf-8")
        return path.relative_to(self.content)

    def say(self, path, visibility):
        if path.suffix == ".md":
            text = re.sub(r"(?s)\A---.*?---\n", "", path.read_text("utf-8"))
            path.write_text(f"---\nvisibility: {visibility}\n---\n{text}", "utf-8")
        else:
            self.project.set(path, "visibility", visibility)
        beside = path.parent.glob("*.yaml") if path.name == "cast.yaml" else []
        mute = [p for p in beside if "visibility:" not in p.read_text("utf-8")]
        for one in (path, *mute):
            self.said[one] = replace(self.said[one], is_shown=visibility == "full")
        return path.relative_to(self.content)

    def hide(self):
        return self.say(self.pick(), "hidden")

    def show(self):
        return self.say(self.pick(), "full")

    def cover(self):
        path = self.pick(holding=r"\Aname: (?![\s\S]*kind:)")
        self.project.set(path, "cover", f"{{name: Mask {len(self.log)}, occupation: Porter}}")
        self.said[path] = replace(self.said[path], is_masked=True)
        return path.relative_to(self.content)

    def reveal(self):
        path = self.pick(holding=r"\Aname: ")
        text = path.read_text("utf-8")
        what = self.dice.choice(["--to full", "--cover", "--secret 1", "--tie Zzqnb"])
        words = f"reveal '{path.parent.name}/{path.stem}' {what} --no-build"
        if self.project.attempt(words).code == 0:
            if what == "--to full":
                self.said[path] = replace(self.said[path], is_shown=True)
            if what == "--cover":
                self.said[path] = replace(self.said[path], is_masked=False)
            self.told.update(re.findall(r"zzqs\w", text) if what == "--secret 1" else ())
            self.told.update(("zzqta", "zzqtb") if what.startswith("--tie") else ())
        return words

    def clean(self):
        self.project.run("clean")

    def step(self):
        deeds = [self.rename, self.move, self.copy, self.delete, self.empty, self.lose_a_line] * 2
        deeds += [self.hide, self.show, self.cover, self.reveal, self.reveal]
        deeds += [self.clean, self.lose_the_record]
        while True:
            deed = self.dice.choice(deeds)
            try:
                self.log.append(f"{deed.__name__} {deed()}")
                return
            except IndexError:
                continue  # There is nothing left to do that to.

    def restore(self, said, files):
        """As a GM mends what stopped the build. The record stays as that build left it."""
        for top in ("casts", "pages"):
            shutil.rmtree(self.content / top)
        for name, data in files.items():
            self.project.write(name, data)
        self.said = said
        self.log.append("undone")


def published(project):
    text = b" ".join(everything_in(project / "output/site")).decode(errors="ignore")
    return set(re.findall(r"zzq[a-z]+", text.lower()))


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_nothing_unrevealed_is_published_and_no_build_depends_on_the_last(tmp_path, seed):
    project = Folder(tmp_path / "game")
    campaign = Campaign(project, random.Random(seed))
    project.run("build --no-pdf")
    assert published(project) == campaign.allowed()
    builds = 0
    for number in range(STEPS):
        before = dict(campaign.said)
        files = project.snapshot("content/casts") | project.snapshot("content/pages")
        campaign.step()
        if project.attempt("build --no-pdf").code:
            campaign.restore(before, files)
            continue
        builds += 1
        assert published(project) <= campaign.allowed(), "\n".join(campaign.log)
        clone = Folder(tmp_path / f"clone-{number}")
        shutil.copytree(project / "content", clone / "content")
        assert "Newly public" not in clone.run("build --no-pdf").err
        assert clone.snapshot(".") == project.snapshot("."), "\n".join(campaign.log)
    assert builds >= STEPS // 2
