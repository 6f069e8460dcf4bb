import hashlib
import random
from collections import Counter

import pytest
from rule_helpers import Loaded

from generator.base.errors import UsageError
from generator.rules.dice import Dice, Stream, TableDice


def test_a_stream_follows_from_the_sha256_of_its_path():
    digest = hashlib.sha256(b"7\x1fperson\x1f0").hexdigest()
    expected = random.Random(int(digest, 16))
    stream = Stream(7, "person").branch(0)
    assert [stream.fraction() for _ in range(3)] == [expected.random() for _ in range(3)]


def test_a_branch_ignores_how_much_of_its_parent_was_used():
    used = Stream(1)
    used.die(6)
    assert used.branch("a").fraction() == Stream(1).branch("a").fraction()
    assert used.branch("a").fraction() != used.branch("b").fraction()


def test_dice_and_weights_are_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())
    picks = Counter(stream.weighted([("a", 1), ("never", 0), ("b", 3)]) for _ in range(4000))
    assert set(picks) == {"a", "b"}
    assert 900 < picks["a"] < 1100


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d10", (3, 9), 12),
        ("d6 + 2", (6,), 8),
        ("-1d10", (4,), -4),
        ("15x1d100", (20,), 300),
        ("100×1d100+1000", (3,), 1300),
    ],
)
def test_notation(text, faces, total):
    dice = Dice.parse(text)
    assert dice.roll(Loaded(*faces)) == total
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize("text", ["", "7", "2d", "0d6", "1d0", "101d6", "1d1001", "d6+"])
def test_bad_notation_is_refused(text):
    with pytest.raises(ValueError, match="dice"):
        Dice.parse(text)


def test_real_dice_read_zero_as_the_top_face_and_are_topped_up():
    dice = TableDice([0, 0, 4], Stream(1))
    assert [dice.die(10), dice.die(100), dice.die(6)] == [10, 100, 4]
    assert [dice.die(10)] == dice.supplied


@pytest.mark.parametrize(("face", "sides"), [(11, 10), (0, 6), (-1, 10)])
def test_real_dice_cannot_show_a_missing_face(face, sides):
    with pytest.raises(UsageError, match="cannot show"):
        TableDice([face], Stream(1)).die(sides)
