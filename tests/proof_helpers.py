"""Proofreading a PDF against the HTML that it was printed from. Neither engine is asked."""

import ctypes
import io
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import cssselect2
import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium
import tinycss2
import tinyhtml5

TOO_LONG = 35
"""Letters. So long a word or address may be broken, if every letter is still there."""
_WORD = re.compile(r"[^\W_]+")
_NEVER_SHOWN = {"head", "title", "desc", "style", "script", "defs"}
_WITHIN_A_WORD = {"a", "em", "strong", "code", "mark", "del"}


def _display_rules(rules):
    for rule in rules:
        if rule.type == "at-rule" and tinycss2.serialize(rule.prelude).strip() == "print":
            yield from _display_rules(tinycss2.parse_rule_list(rule.content))
        elif rule.type == "qualified-rule":
            for one in tinycss2.parse_blocks_contents(rule.content):
                if one.type == "declaration" and one.lower_name == "display":
                    yield rule.prelude, tinycss2.serialize(one.value).strip()


@cache
def _rules_in(stylesheet):
    return list(_display_rules(tinycss2.parse_stylesheet(stylesheet)))


@cache
def _displays(stylesheets):
    matcher = cssselect2.Matcher()
    for _, text in stylesheets:
        for selectors, display in _rules_in(text):
            for selector in cssselect2.compile_selector_list(selectors):
                if not selector.pseudo_element:
                    matcher.add_selector(selector, display)
    return matcher


def _shown(element, displays):
    matches = displays.match(element)
    if element.local_name in _NEVER_SHOWN or (matches and matches[-1][3] == "none"):
        return ""
    inner = "".join(
        _shown(child, displays) + (child.etree_element.tail or "")
        for child in element.iter_children()
    )
    gap = "" if element.local_name in _WITHIN_A_WORD else " "
    return f"{gap}{element.etree_element.text or ''}{inner}{gap}"


def _html_texts(job):
    """What the style sheets leave showing: as it stands, then with each tighter class added."""
    root = tinyhtml5.parse(re.sub(r"<path [^>]*/>|<!--.*?-->", "", job.html))
    body = root.find("{*}body")
    for name in ("", *job.tighter):
        body.set("class", f"{body.get('class', '')} {name}")
        wrapper = cssselect2.ElementWrapper.from_html_root(root)
        yield _shown(wrapper, _displays(job.style.stylesheets)).casefold()


def _clipping_boxes(thing):
    clip = pdfium.FPDFPageObj_GetClipPath(thing)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        points = []
        for number in range(pdfium.FPDFClipPath_CountPathSegments(clip, path)):
            segment = pdfium.FPDFClipPath_GetPathSegment(clip, path, number)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            points.append((x.value, y.value))
        xs, ys = zip(*points, strict=True)
        yield min(xs), min(ys), max(xs), max(ys)


def _window(thing, page):
    while thing.container:
        thing = thing.container
    lefts, bottoms, rights, tops = zip(page.get_mediabox(), *_clipping_boxes(thing), strict=True)
    return max(lefts), max(bottoms), min(rights), min(tops)


class _Letter(NamedTuple):
    index: int
    text: str
    run: bytes
    """The text object that draws it."""
    place: complex
    em: complex
    """One em along its line."""


def _letters(page, textpage):
    """None stands for any other sign, and for a letter that is clipped or off the paper."""
    things = page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_TEXT])
    windows, ems = {bytes(thing.raw): _window(thing, page) for thing in things}, {}
    text, x, y, matrix = textpage.raw, ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
    for index in range(textpage.count_chars()):
        letter = chr(pdfium.FPDFText_GetUnicode(text, index))
        if not letter.isalnum():
            # PDFium guesses at spaces, and guesses wrong in spaced or curved lettering.
            if not pdfium.FPDFText_IsGenerated(text, index):
                yield None
            continue
        run = bytes(pdfium.FPDFText_GetTextObject(text, index))
        if run not in ems:
            pdfium.FPDFText_GetMatrix(text, index, matrix)
            ems[run] = complex(matrix.a, matrix.b) * pdfium.FPDFText_GetFontSize(text, index)
        pdfium.FPDFText_GetCharOrigin(text, index, x, y)
        place = complex(x.value, y.value)
        middle = place + ems[run] * (0.2 + 0.25j)
        left, bottom, right, top = windows[run]
        shows = left < middle.real < right and bottom < middle.imag < top
        yield _Letter(index, letter, run, place, ems[run]) if shows else None


def _follows(last, this, textpage):
    step = (this.place - last.place) / last.em
    if not (0 < step.real < 1.4 and abs(step.imag) < 0.45):
        return False
    if last.run == this.run or last.em.imag or this.em.imag:
        return True
    # A space where the type changes may be only a gap.
    return this.place.real - textpage.get_charbox(last.index, loose=True)[2] < 0.05 * abs(last.em)


def _visible_text(page):
    """Letters are one word only while each stands just after the last, on the same line."""
    textpage = page.get_textpage()
    return "".join(
        this.text if last and _follows(last, this, textpage) else f" {this.text}"
        for last, this in pairwise([None, *_letters(page, textpage)])
        if this
    )


def visible_text(pdf):
    return "\f".join(map(_visible_text, pypdfium2.PdfDocument(pdf))).casefold()


def _times_in(letters, word, wanted):
    """A very long word may run on to the next page, with the footer in between."""
    times = letters.count(word)
    if times < wanted:
        for page, after in pairwise(letters.replace(word, " ").split("\f")):
            times += any(word[:cut] in page and word[cut:] in after for cut in range(1, len(word)))
    return times


def _lacking(html_text, pdf_text, drawn):
    """The words that the PDF has fewer of. `drawn` has those that are in drawings."""
    letters = pdf_text.replace(" ", "")
    wanted, lost = Counter(), Counter()
    for word, count in Counter(html_text.split()).items():
        if len(word) < TOO_LONG:
            wanted.update(_WORD.findall(word) * count)
        else:
            lost[word] = count - _times_in(letters, "".join(_WORD.findall(word)), count)
    found = Counter(_WORD.findall(pdf_text))
    lacking, spare = wanted - found, found - wanted
    # Words in neighbouring elements may be read back with no space between them.
    for joined in spare.elements():
        lacking -= Counter(_made_of(joined, lacking) or _made_of(joined, wanted) or ())
    # A drawing has no lines to break, but its turned letters may be read back in any order.
    if Counter("".join((lacking & drawn).elements())) <= Counter("".join(spare.elements())):
        lacking -= drawn
    return lacking + lost


def _made_of(joined, words):
    if joined in words:
        return [joined]
    for cut in range(1, len(joined)):
        if joined[:cut] in words and (rest := _made_of(joined[cut:], words)):
            return [joined[:cut], *rest]
    return None


def lost_words(job, pdf):
    """Those of the HTML that are cut, clipped, off the paper or absent."""
    pdf_text, texts = visible_text(pdf), _html_texts(job)
    normal = next(texts)
    lettering = " ".join(re.findall(r"<text\b[^>]*>([^<]*)", job.html))
    drawn = Counter(_WORD.findall(lettering.casefold()))
    lost = _lacking(normal, pdf_text, drawn)
    for tighter in texts if lost else ():
        # A tighter style excuses what it hides only if it was used, and so hid most of that.
        hidden = Counter(_WORD.findall(normal)) - Counter(_WORD.findall(tighter))
        if 2 * (hidden & lost).total() > hidden.total():
            lost = min(lost, _lacking(tighter, pdf_text, drawn), key=Counter.total)
    return lost


def links_in(pdf):
    """Each link's address, or the number of the page that it leads to; None if it has neither."""
    found = []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        numbers = {page.obj.objgen: number for number, page in enumerate(opened.pages)}
        for link in (link for page in opened.pages for link in page.get("/Annots", ())):
            if "/A" in link:
                found.append(str(link.A.URI))
            else:
                is_spelt_out = isinstance(link.get("/Dest"), pikepdf.Array)
                found.append(numbers.get(link.Dest[0].objgen) if is_spelt_out else None)
    return found
