"""The pages of what the players have learnt."""

import html
import json
import re

import pytest
from PIL import Image


@pytest.mark.parametrize("path", ["site/lately_learnt.html", "gm/what_players_know.html"])
def test_every_link_and_picture_in_a_revealed_secret_resolves(project, path):
    secret = "Meets [[miru]] at [[inn#Cellar]]. ![A map](map.png)"
    person = {"name": "Arjan", "secrets": [{"text": secret, "revealed": True}]}
    project.write("content/casts/town/arjan.yaml", json.dumps(person))
    project.write("content/casts/town/miru.yaml", "name: Miru\n")
    project.write("content/pages/inn.md", "# Inn\n\n## Cellar\n")
    Image.new("RGB", (4, 4)).save(project / "content/casts/town/map.png")
    project.run("build --no-pdf")

    page = project / "output" / path
    shown = re.search(r"<p>Meets .*?</p>", page.read_text("utf-8"), re.DOTALL)[0]
    addresses = [html.unescape(one) for one in re.findall(r'(?:href|src)="([^"]*)"', shown)]
    assert addresses[:2] == ["town/miru.html", "inn.html#cellar"] and len(addresses) == 4
    assert all((page.parent / address.partition("#")[0]).is_file() for address in addresses)
