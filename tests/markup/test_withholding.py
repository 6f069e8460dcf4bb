"""In a whole project, no link or field gives away what it was withholding."""

import pytest
from app_helpers import everything_in, pdf_text

HIDDEN = "name: Visú hiTlakán\nvisibility: hidden\n"
NAMESAKE = "name: Visú hiOther\n"
SPY = "name: Zzqtrue\noccupation: Spy\ncover: {name: Míru hiTéssa, occupation: Potter}\n"


def leaks(project):
    return any(b"zzq" in data.lower() for data in everything_in(project / "output/site"))


@pytest.mark.parametrize("change", ["file", "folder", "deleted"])
def test_a_link_that_stops_working_still_withholds_its_label(project, change):
    palace = project / "content/casts/palace"
    project.write("content/casts/palace/visu.yaml", HIDDEN)
    project.write("content/casts/palace/visu-2.yaml", NAMESAKE)
    project.write("content/casts/palace/spy.yaml", SPY)
    links = "[[palace/visu|Zzqlord]] [Zzqlord](palace/visu) [Zzqspy](palace/spy.yaml 'zzq')"
    project.write("content/casts/town/a.yaml", f'name: A\nwant: "{links}"\nnotes: "{links}"\n')
    project.write("content/pages/a.md", f"# Of {links}\n\n{links} [[palace/spy|Zzqspy]]\n")
    project.run("build --no-pdf")
    assert not leaks(project)

    if change == "folder":
        palace.rename(palace.with_name("court"))
    for name in ("visu", "spy") if change != "folder" else ():
        path = palace / f"{name}.yaml"
        path.unlink() if change == "deleted" else path.rename(path.with_stem(f"old-{name}"))
    project.write("content/casts/town/palace.yaml", "name: Palace Visú\n")
    assert "broken link" in project.run("build --no-pdf").err
    assert not leaks(project)


def test_a_link_to_a_person_who_has_gone_does_not_show_its_label_on_a_page(project):
    project.write("content/casts/palace/a.yaml", "name: A\n")
    project.write("content/pages/palace/visu.md", "---\nvisibility: full\n---\nText\n")
    project.write("content/pages/a.md", "[[palace/visu|Zzqlord]] [[palace/visu.md|the page]]")
    assert "for the page, write pages/palace/visu.md" in project.run("build --no-pdf").err
    assert not leaks(project)
    assert '<a href="visu.html">the page</a>' in project.read("output/site/a.html")


@pytest.mark.parametrize(
    ("link", "remedy"),
    [
        ("Visú", "palace/visu.yaml"),
        ("Tlakán", "palace/visu.yaml"),
        ("plot", "pages/plot.md"),
    ],
)
def test_a_withheld_label_that_a_namesake_could_inherit_stops_the_build(project, link, remedy):
    project.write("content/casts/palace/visu.yaml", HIDDEN)
    project.write("content/casts/town/b.yaml", NAMESAKE)
    project.write("content/casts/town/c.yaml", "name: Ela hiTlakán\n")
    project.write("content/pages/plot.md", "---\nvisibility: hidden\n---\n")
    project.write("content/pages/field.md", "# Plot\n")
    project.write("content/pages/a.md", f"[[{link}]]\n[[{link}|Zzqlord]]\n")
    result = project.attempt("build --no-pdf")
    assert (result.code, result.err[:21]) == (1, "content/pages/a.md:2:")
    assert f"write {remedy} or" in result.err
    project.write("content/pages/a.md", f"[[{remedy}|Zzqlord]]\n")
    assert "is hidden, so the public see" in project.run("build --no-pdf").err
    assert not leaks(project)


def test_a_prop_withholds_labels_and_hidden_pages(project):
    project.write("content/casts/palace/spy.yaml", SPY)
    project.write("content/casts/palace/visu-2.yaml", NAMESAKE)
    project.write("content/pages/GM/plot.md", "zzqplot\n")
    project.write(
        "content/pages/palace/note.md",
        "---\nprop: letter\nfrom: '[[palace/spy|Zzqtrue]]'\nto: '[[palace/visu|Zzqlord]]'\n---\n"
        "Come. [[palace/gone|Zzqgone]] ![[plot]]\n\n**GM only:** zzqforged\n",
    )
    project.run("print props palace")
    printed = pdf_text(project / "output/print/props.pdf")
    assert ("Come." in printed, "Míru" in printed, "zzq" in printed.lower()) == (True, True, False)


@pytest.mark.parametrize(
    ("value", "stops"),
    [
        ('"> [!secret] zzq"', False),
        ("|\n  Tall.\n  > [!secret]\n  > zzq", True),
        ("|\n  Tall.\n  :::secret\n  zzq\n  :::", True),
        ("Tall. <secret>zzq</secret>", False),
        ('"Tall. **GM only:** zzq"', False),
    ],
)
def test_a_secret_in_a_one_line_field_is_withheld_or_named(project, value, stops):
    files = {
        "content/casts/town/a.yaml": f"name: A\nlook: {value}\nkit:\n- {value}\n",
        "content/casts/town/cast.yaml": f"title: {value}\nsummary: {value}\n",
    }
    for name, text in files.items():
        project.write(name, text)
    result = project.attempt("build --no-pdf")
    assert result.code == stops, result.err
    assert "town/a.yaml:2: " in result.err if stops else not leaks(project)
