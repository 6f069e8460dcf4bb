import re
import unicodedata

import pytest

from generator.base.text import fold
from generator.people.tables.names import Sounds, make_word, pronounce
from generator.rules.dice import Stream


@pytest.fixture(scope="module")
def words(tables):
    stream = Stream("names")
    return [
        make_word(stream, tables[Sounds], feminine=n % 3 == 0, lineage=n % 3 == 1)
        for n in range(3000)
    ]


def test_names_are_short_varied_and_stressed_once(words):
    assert len(set(words)) > 2700
    for word in words:
        assert re.fullmatch(r"[A-ZÁÉÍÓÚÜ][a-záéíóúü']{3,7}", word)
        assert word == unicodedata.normalize("NFC", word)
        syllables = pronounce(word).split("-")
        assert sum(syllable.isupper() for syllable in syllables) == 1, word
        assert len(re.findall("[áéíóúü]", word.lower())) == 1 or len(syllables) == 1, word


def test_no_name_piles_up_hard_sounds(words):
    for word in map(fold, words):
        simple = re.sub("ch|sh|th|kh|ss|ng", "t", word)
        assert len(re.findall("[^aeiou]{2,}|[aeiou]{2}(?<!a[aeo])", simple)) <= 1, word


def test_womens_names_end_in_a_or_i(words):
    assert {fold(word)[-1] for word in words[::3]} == {"a", "i"}


def test_no_name_holds_a_barred_word(tables, words):
    assert not re.search("|".join(tables[Sounds].barred), " ".join(map(fold, words)))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Dolón hiTlángtel", "doh-LOHN hee-TLAHNG-tel"),
        ("Ta'ána hiSsáivra", "tah-AH-nah hee-SSIGHV-rah"),
        ("Srüna Vríddi", "SREW-nah VREED-dee"),
        ("Raqá", "rah-KAH"),
        ("Javak", "JAH-vahk"),
        ("Hikétli", "hee-KEH-tlee"),
        ("Dróld saVáske", "DROHLD sah-VAHS-keh"),
        ("Bahún ulRaháwa", "bah-HOON ool-rah-HAH-wah"),
        ("The Man in Grey", ""),
        ("R2", ""),
        ("", ""),
    ],
)
def test_pronunciation(name, said):
    assert pronounce(name) == said
