"""However people mangle their files, a build refuses or publishes nothing private."""

import random
import re
import shutil

import pytest
from app_helpers import REPO, Folder, everything_in

FIXTURES = REPO / "tests/fixtures/format-1"
FILES = {
    "casts/town/cast.yaml": "title: Town\nsummary: >\n  A town.\nseed: zzqseed-0123\nrolled: 2\n",
    "casts/town/zzqfile.yaml": """name: Zzqname hiZzqline
visibility: hidden
clan: Zzqclan
look: zzqlook
kit:
  - zzqkit
ties:
  - to: open
    text: zzqtext
    back: zzqback
notes: zzqnotes
secrets:
  - zzqhiddensecret
""",
    "casts/town/shy.yaml": """name: Shy
look: Freckled.
visibility: brief
city: Zzqtown
manner: zzqmanner
want: zzqwant
notes: |
  zzqshynotes
secrets: zzqshysecret
""",
    "casts/town/open.yaml": """# zzqcomment
name: Open
want: To find [[Zzqname]].
kit:
  - rope
secrets:
  - zzqfirst
  - zzqsecond is long,
    and zzqwraps
notes: |
  Knows [[town/zzqfile|zzqlabel]].
  %%zzqaside%%
  <!-- zzqhtml -->
""",
    "casts/town/zzqspy.yaml": """name: Zzqtrue hiZzqborn
occupation: Zzqtrade
look: Plain.
cover: {name: Míru, occupation: Potter}
kit:
  - zzqblade
notes: |
  Sells jars to [[open]].
ties:
  - to: open
    text: zzqpatron
    back: zzqclient
    secret: true
  - {to: last, text: zzqlover, secret: true}
secrets:
  - Stole zzqloot from [[open]] and [[zzqfile]].
  - {text: "Fears [[zzqfile]] and [[zzqspy]].", revealed: true}
  - text: zzqunsaid
    revealed: false
""",
    "casts/town/met.yaml": """name: Met
notes: |
  Bows to [[zzqspy|Zzqtrue]].
visibility: known
want: zzqaim
""",
    "casts/town/last.yaml": "name: Last\nnotes: |\n  Tea.\nsecrets: |\n  zzqblock\n  zzqmore\n",
    "casts/zzqcast/cast.yaml": "title: Zzqtitle\nvisibility: hidden\nevent: zzqevent\n",
    "casts/zzqcast/a.yaml": "name: Zzqother\nties: {to: town/open, text: zzqa, back: zzqb}\n",
    "pages/zzqpage.md": "---\ntags: [plot]\nvisibility: hidden\n---\n# Zzqheading\n\nzzqplot\n",
    "pages/GM/zzqnote.md": "# Zzqnote\n\nzzqdeep\n",
    "pages/news.md": """# News of [[Zzqname]]

| Who | What |
|---|---|
| [[Zzqother]] | [[zzqpage]] |

%%
zzqlong
%%

> [!secret] zzqcallout
> zzqwhisper

<!--
zzqolder
-->
The end.
""",
}
# Taking out one of these lines is how a GM makes a thing public.
PLAINLY_PUBLIC = re.compile(r"visibility:|cover:|secret: true|\[!secret\]")


def mangled(text, dice, comment):
    lines = text.split("\n")[:-1]
    at = dice.randrange(len(lines))
    line, slip = lines[at], dice.choice(["comment", "delete", "indent", "duplicate"])
    if slip in ("comment", "delete") and PLAINLY_PUBLIC.search(line):
        slip = "indent"
    lines[at : at + 1] = {
        "comment": [comment.format(line)],
        "delete": [],
        "indent": [dice.choice(["  ", "    ", " ", "\t"]) + line],
        "duplicate": [line, line],
    }[slip]
    return "\n".join(lines) + "\n"


def with_a_marked_secret(text):
    return re.sub(r"(?s)(\nsecrets:[^\n]*\n).*", r"\1  - zzqrolled and more.\n", text)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("markers"))
    project.run("roll npcs -n 1 --cast rolled --seed zzqrolledseed --no-build")
    (new,) = project.characters("rolled")
    old = (FIXTURES / "skein/content/casts/npcs/giri.yaml").read_text("utf-8")
    # Only the end of a rolled file has anything private near anything public.
    files = FILES | {
        "casts/rolled/old.yaml": with_a_marked_secret(old),
        f"casts/rolled/{new.name}": with_a_marked_secret(project.read(new)),
    }
    for name, text in files.items():
        project.write(f"content/{name}", text)
    project.run("build --no-pdf")
    return project, files


def markers_in(project):
    found = (re.findall(rb"(?i)zzq\w*", data) for data in everything_in(project / "output/site"))
    return {marker for markers in found for marker in markers}


@pytest.mark.parametrize("batch", range(4))
def test_a_mangled_project_is_refused_or_publishes_no_marker(planted, tmp_path, batch):
    source, files = planted
    assert markers_in(source) == set()
    project, outcomes = Folder(tmp_path / "copy"), set()
    shutil.copytree(source.root, project.root, dirs_exist_ok=True)
    for seed in range(batch * 40, batch * 40 + 40):
        dice = random.Random(seed)
        name = dice.choice(sorted(files))
        head, tail = "", files[name]
        if "rolled/" in name:
            head, _, tail = tail.partition("\nbirthday")
            head, tail = f"{head}\n", f"birthday{tail}"
        text = head + mangled(tail, dice, "<!-- {} -->" if name.endswith(".md") else "# {}")
        project.write(f"content/{name}", text)
        result = project.attempt("build --no-pdf")
        outcomes.add(result.code)
        assert result.code or markers_in(project) == set(), f"seed {seed}, {name}:\n{text}"
        project.write(f"content/{name}", files[name])
        if not result.code and "secrets:" not in text and "secrets:" in files[name]:
            project.run("build --no-pdf")  # So that the next slip follows a build of these secrets.
    assert markers_in(project) == set()
    assert outcomes == {0, 1}
