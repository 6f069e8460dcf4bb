"""A comment stays with the item that stays, whichever command changes the file."""

import random
import re

import pytest

from generator.project.yaml.editing import edit
from generator.project.yaml.reading import parse_yaml
from generator.project.yaml.writing import inline

STYLES = ("block", "unindented", "flow", "tight flow")


def typed_by_hand(key, value, style, dice):
    """Each item has a comment beside it, and may have others above it and carrying on below."""
    names = [next(iter(v.values())) if isinstance(v, dict) else v for v in value]
    is_list, is_flow = isinstance(value, list), "flow" in style
    opening, closing = "[]" if is_list else "{}"
    margin = "" if style == "unindented" and is_list else " " * dice.choice([2, 4])
    lines = [f"{key}: {opening * is_flow}  # heading"]
    for name, item in zip(names, value, strict=True):
        lines += [""] * (dice.random() < 0.2)
        lines += [f"{margin}# above {name}"] * (dice.random() < 0.6)
        text = inline(item, nested=True) if is_list else f"{item}: {value[item]}"
        if is_flow:
            is_last = style == "tight flow" and name == names[-1]
            lines.append(f"{margin}{text}{closing if is_last else ','}  # beside {name}")
            continue
        if is_list and isinstance(item, dict) and dice.random() < 0.5:
            first, *rest = (f"{k}: {v}" for k, v in item.items())
            lines.append(f"{margin}- {first}  # beside {name}")
            lines += [f"{margin}  {pair}" for pair in rest]
        else:
            lines.append(f"{margin}{'- ' * is_list}{text}  # beside {name}")
        lines += [f"{margin}      # below {name}"] * (dice.random() < 0.3)
    return [*lines, *[f"{margin}{closing}"] * (style == "flow")]


def changed(old, dice):
    """Some go, some say more, some are new, and the order may change."""
    staying = [item for item in old if dice.random() < 0.7]
    staying += [f"new{n}" for n in range(dice.choice([0, 0, 1, 2]))] or ["new"] * (not staying)
    if dice.random() < 0.5:
        dice.shuffle(staying)
    if isinstance(old, dict):
        return {name: dice.choice([old.get(name, "two"), "three"]) for name in staying}
    whole = [item if isinstance(item, dict) else {"text": item} for item in staying]
    pairs = zip(staying, whole, strict=True)
    return [dice.choice([item, item, long | {"revealed": "now"}]) for item, long in pairs]


@pytest.mark.parametrize("style", STYLES)
def test_comments_follow_their_items(style):
    for seed in range(120):
        dice = random.Random(seed)
        names = [f"item{n}" for n in range(dice.randint(1, 4))]
        items = [dice.choice([name, {"text": name, "back": "one"}]) for name in names]
        old = dice.choice([items, items, dict.fromkeys(names, "one")])
        new = changed(old, dice)
        lines = ["name: A", *typed_by_hand("kit", old, style, dice), "# next", "notes: B"]
        newline = dice.choice(["\n", "\r\n"])
        text = newline.join(lines)
        edited = edit(text, {"kit": old}, {"kit": new})
        assert parse_yaml(edited, "x").data == {"name": "A", "kit": new, "notes": "B"}, edited
        after = edited.split(newline)
        assert not re.search("[\r\n]", "".join(after))
        assert after[1].endswith("# heading") and after[-2:] == lines[-2:], edited
        for name in names:
            for comment in (f"# above {name}", f"# below {name}"):
                assert edited.count(comment) == text.count(comment), edited
            if name not in str(new):
                # One that follows the closing bracket may be about the whole list.
                assert not re.search(rf"[^\]}}]  # beside {name}", edited), edited
                continue
            (line,) = (n for n, line in enumerate(after) if name in line.partition("#")[0])
            assert after[line].endswith(f"# beside {name}"), edited
            if f"# above {name}" in text:
                assert after[line - 1].strip() == f"# above {name}", edited
            if f"# below {name}" in text:
                following = re.search(r"# (\w+ \w+)", "\n".join(after[line + 1 :]))
                assert following[1] == f"below {name}", edited


def test_adding_to_a_list_in_brackets_retypes_nothing():
    edited = edit("kit: [ a ,b,\n      c ]\n", {"kit": [*"abc"]}, {"kit": [*"abcd"]})
    assert edited == "kit: [ a ,b,\n      c, d ]\n"


@pytest.mark.parametrize("system", ["skein", "ept"])
@pytest.mark.parametrize("only", ["--only personality", ""])
def test_a_reroll_keeps_the_comments_of_a_kept_secret(project, system, only):
    project.run(f"roll npcs -n 1 --system {system} --seed 1 --no-build")
    (path,) = project.characters("npcs")
    own = "  # From the first evening:\n  - Cannot swim.   # Sam suspects\n"
    text = re.sub(r"(?m)^secrets:.*\n", lambda key: key[0] + own, project.read(path))
    project.write(path, text)
    project.run(f"reroll npcs {only} --seed 2 --no-build")
    assert own in project.read(path)
    assert text.splitlines()[-1] not in project.read(path)


@pytest.mark.parametrize(
    "secrets",
    [
        "Cannot swim.  # mine",
        "[Cannot swim.]  # mine",
        "\n  - >  # mine\n    Cannot\n    swim.",
        "\n  text: Cannot swim.  # mine\n  revealed: false",
        "{text: Cannot swim.,  # mine\n  revealed: false}",
        "\n  -\n  - text: Cannot swim.  # mine",
    ],
)
def test_every_way_of_writing_a_secret_keeps_its_comment(project, secrets):
    for words in ("reveal ana --secret 1", "reroll ana --only personality --seed 1"):
        path = project.write("content/casts/x/ana.yaml", f"name: Ana\nsecrets: {secrets}\n")
        project.run(f"{words} --no-build")
        assert project.read(path).count("# mine") == 1
        assert "Cannot swim." in project.run("show ana").out


def test_new_numbers_keep_the_comments_of_skills_that_stay(project):
    project.run("roll pcs -n 1 --occupation Potter --system skein --seed 1 --no-build")
    (path,) = project.characters("pcs")
    project.write(path, re.sub(r"(?m)^  ([\w-]+): \d+$", r"\g<0>  # on \1", project.read(path)))
    (before,) = project.people().values()
    project.run("reroll pcs --only stats --seed 2 --no-build")
    (after,) = project.people().values()
    staying = before["skills"].keys() & after["skills"].keys()
    assert staying and staying != before["skills"].keys()
    assert staying <= set(re.findall(r"(?m)^  ([\w-]+): \d+  # on \1$", project.read(path)))


def test_a_revealed_tie_changes_nothing_else(project):
    ties = "ties:\n  # old friends\n  - to: Bel  # the elder\n    secret: yes  # for now\n"
    path = project.write("content/casts/x/ana.yaml", f"name: Ana\n{ties}  - cid  # a debt\n")
    for name in ("bel", "cid"):
        project.write(f"content/casts/x/{name}.yaml", f"name: {name}\n")
    project.run("reveal ana --tie bel --no-build")
    revealed = '    revealed: "20 Firasúl 2354 A.S."\n'
    assert project.read(path) == f"name: Ana\n{ties}{revealed}  - cid  # a debt\n"
