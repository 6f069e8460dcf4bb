"""What every validated file has in common."""

import json

from generator.base.model import Model
from generator.project.yaml.schema import json_schema


class Bag(Model):
    small_things: list[str] = []
    coins: dict[str, int] = {}


def test_a_key_is_known_by_any_spelling():
    for key in ("small-things", "smallthings", "Small Things", "small_things"):
        assert Bag.model_validate({key: ["ring"]}).small_things == ["ring"]


def test_empty_defaults_are_not_shared_and_still_count_as_defaults():
    Bag().small_things.append("ring")
    Bag().coins["gold"] = 1
    assert Bag().model_dump() == {"small_things": [], "coins": {}}
    assert Bag(small_things=[]).model_dump(exclude_defaults=True) == {}
    properties = json.loads(json_schema(Bag))["properties"]
    assert [field["anyOf"][0]["default"] for field in properties.values()] == [[], {}]
