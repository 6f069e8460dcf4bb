"""Notes read as GitHub and Obsidian show them."""

import random
import re

import pytest
from markup_helpers import converted

from generator.markup.convert import anchors
from generator.markup.tree.headings import anchor

NESTED = "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"


def flat(text, private=False):
    return re.sub(r"\n(?=<)|(?<=>)\n", "", converted(text, private)[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kit:\n- a\n- b", "<p>Kit:</p><ul><li>a</li><li>b</li></ul>"),
        ("- a\n  - b\n- c", NESTED),
        ("- a\n    - b\n- c", NESTED),
        ("- a\n\t- b\n- c", NESTED),
        ("3. a\n4) b", '<ol start="3"><li>a</li><li>b</li></ol>'),
        ("- a\n\n  b\n\nc", "<ul><li><p>a</p><p>b</p></li></ul><p>c</p>"),
        ("Born in\n2354. Died.", "<p>Born in\n2354. Died.</p>"),
        ("a\n```sh\n# *b*\n\nc\n```\nd", "<p>a</p><pre><code># *b*\n\nc</code></pre><p>d</p>"),
        ("- a\n  ~~~\n  b\n  ~~~", "<ul><li>a<pre><code>b</code></pre></li></ul>"),
        ("a\n\n    - b", "<p>a</p><pre><code>- b</code></pre>"),
        ("~~a~~ ==b== ~c~", "<p><del>a</del> <mark>b</mark> ~c~</p>"),
        ("#inn #jakalla\nText", "<p>#inn #jakalla\nText</p>"),
        ("\n\n\n# A\nb\n## C#", '<h2 id="a">A</h2><p>b</p><h3 id="c">C#</h3>'),
        ("a\n\n\n# B", '<p>a</p><h2 id="b">B</h2>'),
        ("a\n\n\n- b", "<p>a</p><ul><li>b</li></ul>"),
        ("> a\n>\n> b\n\n* * *", "<blockquote><p>a</p><p>b</p></blockquote><hr>"),
        ("> [!info]- T\n> a", '<div class="callout"><p class="callout-title">T</p><p>a</p></div>'),
        ("<b>a</b> &amp; &", "<p>&lt;b&gt;a&lt;/b&gt; &amp; &amp;</p>"),
        ("[a](https://a.invalid?b&reg=1)", '<p><a href="https://a.invalid?b&amp;reg=1">a</a></p>'),
        ("https://a.invalid.", '<p><a href="https://a.invalid">https://a.invalid</a>.</p>'),
    ],
)
def test_formatting(text, expected):
    assert flat(text) == expected


def test_a_table_straight_after_a_line_is_aligned_and_can_scroll():
    markup = flat("Prices\n| a | b |\n|:-:|--:|\n%% dear %%\n| 1 | 2 |")
    assert '<td align="center">1</td><td align="right">2</td>' in markup
    assert '<div aria-label="Table 1" class="wide" role="region" tabindex="0"><table>' in markup


def test_tasks_have_boxes():
    boxes = re.findall("<input[^>]*>", flat("- [ ] a\n- [x] b"))
    assert ["checked" in box for box in boxes] == [False, True]


def test_a_footnote_and_its_citation_lead_to_each_other():
    markup = flat("a[^vara]\n\n[^vara]: Note")
    assert sorted(re.findall('href="#(.*?)"', markup)) == re.findall('id="(.*?)"', markup) != []
    assert "vara" not in markup


def test_anchors_are_the_ids_that_everyone_gets():
    text = "> [!gm]\n> # Rooms\n\n# *Rooms*\n# Rooms\n# Debts of [[Vara]] %%x%%\n```\n# No\n```"
    assert anchors(text) == {"rooms": "Rooms", "rooms-1": "Rooms", "debts-of": "Debts of"}
    assert re.findall('id="(.*?)"', flat(text)) == list(anchors(text))
    assert re.findall('id="(.*?)"', flat(text, private=True)) == ["rooms-2", *anchors(text)]
    assert anchor("#The Róoms") == "the-rooms"


def test_plain_text_has_no_tags():
    assert converted("*a* <b> & [[Arjan]]")[0].text == "a <b> & Arjan"


def test_any_jumble_of_marks_converts_and_keeps_hidden_names_back():
    marks = ["\n", "\n\n", "- ", "  ", "> ", "# ", "|", "-|-", "`", "```", "*", "_", "[", "]", "("]
    marks += [")", "!", "\\", "%%", "a", "[^1]", "[^1]: ", "[!gm]", "<!--", "-->", "1. ", "==", '"']
    marks += ["[[Vara]]", "[[Vara|b]]", "[[Arjan|*c*]]", "![[a.png]]", "[d](inn.md)", "\t"]
    dice = random.Random(1)
    for _ in range(1500):
        text = "".join(dice.choices(marks, k=dice.randint(1, 14)))
        assert not re.search(r"(?i)vara|\[\[|[\ufdd0-\ufdd4\0-\3]", converted(text)[0]), text
        assert not re.search(r"[\ufdd0-\ufdd4\0-\3]", converted(text, private=True)[0]), text
