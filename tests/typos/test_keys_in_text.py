"""A private key that has ended up inside public text is noticed."""

import pytest

from generator.typos.keys_in_text import stray_key


@pytest.mark.parametrize("colon", [":", " :", "："])
def test_with_any_colon(colon):
    assert stray_key(f"Likes tea.\nsecrets{colon} Owes the temple.") == "secrets"


def test_plain_prose_is_let_be():
    assert stray_key("Keeps secrets well：never tells.") is None
