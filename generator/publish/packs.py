"""The files for the printer."""

from generator.publish.outputs import Joined, Pdf
from generator.render.handouts import Handouts, Party

PARTS = ".parts"
_TITLES = {
    "sheets": "character sheets",
    "table": "for the table",
    "gm": "for the GM",
    "cards": "cards",
}


def plan_pack(kind: str, cast: str, party: Party, handouts: Handouts) -> Joined:
    """A pack is printed in parts, so that workers share it and an edit redoes only one."""
    if kind == "sheets":
        parts = [
            Pdf(f"gm/{s.listing.cast}/{s.listing.id}.pdf", handouts.sheet(s)) for s in party.sheets
        ]
    else:
        documents = enumerate(getattr(handouts, kind)(party))
        parts = [Pdf(f"{PARTS}/{cast}/{kind}-{n}.pdf", document) for n, document in documents]
    title = f"{party.title}: {_TITLES[kind]}"
    return Joined(f"print/{cast}/{kind}.pdf", title, parts, duplex=kind == "sheets")
