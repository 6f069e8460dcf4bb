"""Turning what a GM typed into cast/id, the one reference to a person."""

import re
from collections.abc import Mapping

from generator.base.text import fold, slug

_LINEAGE = re.compile(r"\bhi(?=[^\W\d_a-záéíóúü])")


def match_names(who: str, names: Mapping[str, str], *, any_part: bool = False) -> list[str]:
    """The references that some words pick out, by the closest kind of match there is.

    A name is matched by whole words. `any_part` is for commands, which show whom they found.
    """
    cast, _, part = who.replace("\\", "/").rpartition("/")
    part = re.sub(r"\.(ya?ml|html)$", "", part)
    prefix = f"{slug(cast.rpartition('/')[2])}/"
    within = {ref: name for ref, name in names.items() if ref.startswith(prefix)}
    pool = within or names
    wanted = part if within else who
    letters = fold(wanted)
    if not letters:
        return [ref for ref, name in pool.items() if name == wanted]
    if prefix + slug(wanted) in within:
        return [prefix + slug(wanted)]
    holding = {ref: name for ref, name in pool.items() if letters in fold(name)}

    def has_the_words(name: str) -> bool:
        forms = (name, _LINEAGE.sub("", name))
        return any(f"-{slug(wanted)}-" in f"-{slug(form)}-" for form in forms)

    return (
        [ref for ref, name in holding.items() if fold(name) == letters]
        or [ref for ref, name in holding.items() if has_the_words(name)]
        or [ref for ref in holding if any_part]
        or [ref for ref in pool if ref.partition("/")[2] == slug(wanted)]
    )
