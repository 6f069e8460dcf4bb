"""For every handout under both engines, no word of the HTML is cut or missing in the PDF, and no
link is dead. `PROOF_PEOPLE=200 pytest tests/pdf/test_proofs.py` checks a larger crowd."""

import json
import os
import random
from contextlib import closing
from urllib.parse import unquote

import pytest
from app_helpers import Folder
from pdf_helpers import job
from proof_helpers import links_in, lost_words

from generator.base.handouts import HANDOUTS
from generator.pdf.printer import Printer
from generator.people.games.registry import SYSTEM_IDS
from generator.people.models.recipe import LARGEST_PARTY
from generator.project.paths import Paths
from generator.publish import staging
from generator.publish.fingerprints import Options
from generator.publish.single_pdf import Order, print_one

PEOPLE = int(os.environ.get("PROOF_PEOPLE", "4"))
"""NPCs, shared between the games. Each game also has a one-shot's party, people and foes."""
SITE = "https://campaign.invalid/t%C3%A9k/"
OUTSIDE = "https://elsewhere.invalid/" + "archive/of/the/imperial/roads/" * 4 + "index"
UNBROKEN = "Tlakotani" + "mrissakoi" * 11
PLAIN = "a of owes from river temple Blames quietly merchant messenger Tsolyáni responsibilities"
PROP_KINDS = ("letter", "writ", "notice", "map")


def prose(dice, count, targets):
    """Links and changes of type come at every distance from the end of a line."""
    words = []
    for word in dice.choices(PLAIN.split(), k=count):
        target = dice.choice(targets)
        forms = [f"*{word}*", f"**{word}**", f"[[{target}]]", f"[[{target}|{word}]]’s", f"`{word}`"]
        words.append(dice.choice([word] * 5 + forms) + dice.choice(["", "", "", ",", "."]))
    return f"Then {' '.join(words)}"


def long_page(dice, targets):
    def cells():
        return " | ".join(prose(dice, 3, targets).replace("|", "\\|") for _ in range(3))

    paragraphs = [prose(dice, 45, targets) for _ in range(8)]
    return "\n\n".join(
        [
            f"## The rooms\n\nSee [the cellar](#cellar), <{OUTSIDE}> and {UNBROKEN}.[^1]",
            *paragraphs,
            f"> [!note]\n> {prose(dice, 30, targets)}",
            "\n".join(f"- {prose(dice, 15, targets)}" for _ in range(3)),
            f"{cells()}\n--|--|--\n{cells()}\nlast | {UNBROKEN} | row",
            f"```\n{PLAIN} {PLAIN} {UNBROKEN}\n```",
            f"## Cellar\n\n[^1]: {prose(dice, 20, targets)}\n",
        ]
    )


@pytest.fixture(scope="module", params=SYSTEM_IDS)
def campaign(request, tmp_path_factory):
    project, dice = Folder(tmp_path_factory.mktemp("proofs")), random.Random(request.param)
    project.system = request.param
    roll = f"--system {project.system} --seed proof --no-build"
    project.run(f"roll npcs -n {PEOPLE // len(SYSTEM_IDS)} --cast town {roll}")
    project.run(f"roll oneshot -n {min(3 + PEOPLE // 20, LARGEST_PARTY)} {roll}")
    paper = "letter" if project.system == "ept" else "a4"
    project.write("content/site.yaml", f"url: {SITE}\npaper: {paper}\n")
    casts = ("town", "oneshot", "oneshot-people")
    files = [path for cast in casts for path in project.characters(cast)]
    targets = [f"{path.parent.name}/{path.stem}" for path in files]
    targets += ["inn", "inn#Cellar", "plans", "town", "rules"] * (1 + len(files) // 15)
    for number, path in enumerate(files):
        notes = prose(dice, dice.choice([12, 25, 40, 120]), targets)
        secret = prose(dice, dice.randrange(8, 30), targets)
        if number % 7 == 1:
            notes += f" <{OUTSIDE}> {UNBROKEN}[^1]\n\n[^1]: Aside."
            secret += f" {UNBROKEN}"
            project.set(path, "look", f"Tall, and called {UNBROKEN}.")
        if number % 7 == 4:
            project.set(path, "name", "Mnéktutlakásh hiTlakotanimrissa")
            notes += f"\n\nWho | What\n--|--\n*{PLAIN}* | {UNBROKEN}"
        project.set(path, "notes", json.dumps(notes, ensure_ascii=False))
        if number % 3:
            project.set(path, "secrets", json.dumps([secret], ensure_ascii=False))
    project.write("content/pages/inn.md", f"# The inn\n\n{long_page(dice, targets)}")
    hidden = "---\nvisibility: hidden\n---\n"
    project.write("content/pages/town/plans.md", hidden + long_page(dice, targets))
    for kind in PROP_KINDS:
        text = f"{prose(dice, 25, targets)} {UNBROKEN}\n\n- Gate: {prose(dice, 9, targets)}\n- Ford"
        papers = f"---\nprop: {kind}\nfrom: {targets[0]}\nto: {targets[1]}\n---\n"
        project.write(f"content/pages/town/{kind}.md", papers + text)
    project.run("build --no-pdf")
    return project


@pytest.fixture(scope="module")
def own_printer():
    """Printing to order sets a printer's engine, so the usual one cannot be shared."""
    with closing(Printer()) as printer:
        yield printer


@pytest.fixture
def print_handout(campaign, engine, own_printer, monkeypatch):
    """Gives the whole PDF, and each job that went into it with what was printed of that."""
    jobs, proofs = {}, []
    submit, join = own_printer.submit, staging.join

    def noting_job(job):
        jobs[job.path] = job
        return submit(job)

    def noting_parts(parts, *args, **options):
        parts = list(parts)
        proofs.extend((jobs[part.path], part.path.read_bytes()) for part in parts)
        return join(parts, *args, **options)

    monkeypatch.setattr(own_printer, "submit", noting_job)
    monkeypatch.setattr(staging, "join", noting_parts)

    def print_(kind, who):
        order = Order(HANDOUTS[kind], who, campaign.system, None)
        options = Options(engine=engine)
        pdf, _ = print_one(order, Paths(campaign.root), options, own_printer, lambda *_: None)
        return pdf, proofs

    return print_


def is_alive(link, campaign):
    if not isinstance(link, str) or not link.startswith(SITE):
        return isinstance(link, int) or link == OUTSIDE
    path, _, heading = unquote(link.removeprefix(SITE)).partition("#")
    file = campaign / "output/site" / path
    file = file / "index.html" if file.is_dir() else file
    return file.is_file() and (not heading or f'id="{heading}"' in file.read_text("utf-8"))


WHO = {
    "sheets": [["town", "oneshot"]],
    "table": [["town"], ["oneshot"]],
    "gm": [["town", "oneshot-people"], ["oneshot"]],
    "horoscope": [["town"]],
    "encounter": [["oneshot", "oneshot-people"]],
    "adventure": [["oneshot"]],
    "notes": [["town"]],
    "page": [["inn", "plans"]],
}


@pytest.mark.parametrize(
    ("kind", "who"),
    [pytest.param(k, who, id="-".join([k, *who])) for k in HANDOUTS for who in WHO.get(k, [[]])],
)
def test_no_word_is_cut_or_missing_and_no_link_is_dead(campaign, print_handout, kind, who):
    pdf, proofs = print_handout(kind, who)
    assert proofs
    losses = [(job.title, dict(lost_words(job, part))) for job, part in proofs]
    assert [loss for loss in losses if loss[1]] == []
    assert [link for link in links_in(pdf) if not is_alive(link, campaign)] == []


@pytest.mark.parametrize(
    ("css", "lost"),
    [
        ("", {}),
        ("b {display: none}", {}),
        ("p {width: 2mm; word-break: break-all}", {"first": 1, "second": 1}),
        ("p {height: 5mm; overflow: hidden} b {display: block}", {"second": 1}),
        ("b {position: relative; left: -99mm}", {"second": 1}),
    ],
)
def test_the_proofreader_sees_each_kind_of_loss(printer, engine, css, lost):
    one = job("<p>first <b>second</b>", css, engine=engine)
    assert lost_words(one, printer.submit(one).result().pdf) == lost
