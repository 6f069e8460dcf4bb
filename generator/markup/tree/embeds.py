"""The part of another page that ![[page#heading]] shows."""

from xml.etree.ElementTree import Element

from generator.markup.headings import HEADINGS


def _section(siblings: list[Element], heading: Element) -> list[Element]:
    section = [heading]
    for element in siblings[siblings.index(heading) + 1 :]:
        if element.tag in HEADINGS and element.tag <= heading.tag:
            break
        section.append(element)
    return section


def excerpt(root: Element, id_: str) -> Element:
    """A box with the section or block that has an id, or with the whole text if that is empty."""
    for footnotes in root.findall("div[@class='footnote']"):
        root.remove(footnotes)
    box = Element("div", {"class": "embed"})
    parents = {child: parent for parent in root.iter() for child in parent}
    found = next((element for element in parents if element.get("id") == id_), None)
    if found is None:
        box.extend(() if id_ else list(root))
        return box
    if found.tag in HEADINGS:
        box.extend(_section(list(parents[found]), found))
    elif found.tag == "li":
        box.append(Element("ul"))
        box[0].append(found)
    else:
        box.append(found)
    while found in parents:
        found = parents[found]
        if "private" in found.get("class", ""):
            box.set("class", "embed private")
    return box


def lead_home(box: Element, href: str) -> None:
    """Its anchors and footnotes stay on the page that it came from."""
    for element in box.iter():
        element.attrib.pop("id", None)
        if element.get("class") == "footnote-ref":
            element.set("href", href)
        elif (address := element.get("href", "")).startswith("#"):
            element.set("href", href + address)
