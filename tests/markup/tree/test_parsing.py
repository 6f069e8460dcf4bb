"""Plain prose is spared the Markdown engine, and comes out the same."""

import random
import re
import subprocess
import sys

from markup_helpers import converted

from generator.markup.tree import parsing

WITHOUT_THE_ENGINE = """
import sys
from generator.markup.convert import to_html
from generator.markup.source import Resolver, Source

to_html(Source("Owes [[Arjan|a friend]] money, and fears [[Vara]].", "", 1), Resolver(True))
sys.exit("markdown" in sys.modules)
"""


def test_a_sentence_with_links_does_not_import_markdown():
    assert subprocess.run([sys.executable, "-c", WITHOUT_THE_ENGINE], check=False).returncode == 0


def test_the_engine_would_have_made_the_same(monkeypatch):
    marks = [*" \n,;:'\"’?!.()–-_*#^1aé", "  ", "word ", "www.", "WWW.", "a.org", "1. ", "::", "%%"]
    marks += ["[[Arjan]]", "[[Vara|b c]]", "[[inn|*d*]]", "[[gone]]", "![[a.png]]", "Secret: "]
    dice = random.Random(1)
    texts = ["".join(dice.choices(marks, k=dice.randint(1, 8))) for _ in range(1500)]
    cases = [(text, private) for text in texts for private in (False, True)]
    quick = [converted(*case) for case in cases]
    monkeypatch.setattr(parsing, "_PLAIN_PROSE", re.compile("(?!)"))
    for case, result in zip(cases, quick, strict=True):
        assert converted(*case) == result, case
