import copy
import random
import re
from pathlib import Path

import pytest

from roundkeeper import Refused
from roundkeeper.files import catalog, rewriting
from roundkeeper.files.yaml.editing import data_in, rewritten, written

FILE = """\
# My rules
name: 'Grim'   # for now
extends: [fast-r,   fast-r/luck]

house_rules:
    # The old favourite
    Crits:
        when: damage_roll
        if: >   # folded
            attack.natural
            == 20
        then: {multiply: 2}  # was 3
    Ends:
    - when: round_end   # late
      then: {note: "# no comment"}
    - {when: rest, then: {heal: 1}}
tags:
"""


def edited(text, change):
    data = data_in(text)
    change(data)
    return rewritten(text, data)


def crits(data):
    return data["house_rules"]["Crits"]


def ends(data):
    return data["house_rules"]["Ends"]


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda d: crits(d).update({"if": "attack.natural == 20"}), "Crits", "Crits"),
        (lambda d: d.update(name="Dark, very"), "'Grim'", "Dark, very"),
        (lambda d: crits(d)["then"].update(multiply="max(1, 2)"), "multiply: 2", 'multiply: "max(1, 2)"'),
        (lambda d: crits(d).update(then={"add": 2}), "multiply: 2", "add: 2"),
        (lambda d: crits(d)["then"].update(at_most=9), "multiply: 2", "multiply: 2, at_most: 9"),
        (lambda d: crits(d).update(optional=True), "# was 3\n", "# was 3\n        optional: true\n"),
        (lambda d: d["extends"].insert(1, "a"), "fast-r, ", "fast-r, a, "),
        (lambda d: d["extends"].pop(), ",   fast-r/luck", ""),
        (lambda d: d.update(tags=["icy"]), "tags:", "tags: [icy]"),
        (lambda d: ends(d).pop(), "    - {when: rest, then: {heal: 1}}\n", ""),
        (lambda d: ends(d)[0].pop("when"), "- when: round_end   # late\n      then", "# late\n    - then"),
        (lambda d: crits(d).pop("if"), "if: >   # folded\n            attack.natural\n            == 20", "# folded"),
        (lambda d: d.update(house_rules={"A: b": crits(d), "Ends": ends(d)}), "Crits:", '"A: b":'),
    ],
)
def test_only_the_changed_part_is_written_anew(change, old, new):
    assert edited(FILE, change) == FILE.replace(old, new)


def test_a_rule_takes_its_comments_with_it():
    text = edited(FILE, lambda data: data["house_rules"].pop("Crits"))
    assert text == FILE[: FILE.index("    # The old")] + FILE[FILE.index("    Ends") :]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("# The crew\nAl: {a: 1}\nBo: {a: 2}\n", "# The crew\nBo: {a: 2}\n"),
        ("# Al is Sam's\nAl: {a: 1}\nBo: {a: 2}\n", "Bo: {a: 2}\n"),
        ("# Sam's\nAl: {a: 1}\n# Jo's\nBo: {a: 2}\n", "# Jo's\nBo: {a: 2}\n"),
    ],
)
def test_a_comment_at_the_top_is_about_the_file_unless_it_is_plainly_about_the_first_entry(text, left):
    assert edited(text, lambda data: data.pop("Al")) == left


def test_what_an_anchor_shares_is_left_to_the_yaml_and_its_users_get_their_own():
    text = "a: &orc {body: 9}\nb: *orc\nc:\n  <<: *orc\n"
    with pytest.raises(Refused, match="anchor"):
        edited(text, lambda data: data["a"].update(body=1))
    assert edited(text, lambda data: data["b"].update(body=1)) == text.replace("b: *orc", "b: {body: 1}")
    assert edited(text, lambda data: data["c"].update(body=1)) == text.replace("  <<", "  body: 1\n  <<")


AWKWARD = ["", "null", "~", "a: b", "a #1", "- x", "-2", "“hi”", "Zoë 🐉", "*x", "a,b", "[x]", "x\ny", " x", "50%", "'"]


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_is_read_back_as_it_was_given(text):
    data = {"block": text, "flow": [text], "long": ["x" * 60, text], "keys": {text.strip() or "k": "1"}}
    assert data_in(written(data)) == data


def holders(data):
    if isinstance(data, dict | list):
        yield data
        for part in data.values() if isinstance(data, dict) else data:
            yield from holders(part)


@pytest.mark.slow
def test_random_changes_to_shipped_files_lose_no_comment_but_those_of_what_goes():
    choose = random.Random(1)
    texts = [FILE] * 40 + [path.read_text(encoding="utf-8") for path in catalog.shipped().values()]
    values = [*AWKWARD[1:], [], {}, ["a", {"b": "c"}], {"a": {"b": ["c" * 30, "d" * 30]}}]
    for text in (text for text in texts if " &" not in text):
        for _ in range(3):
            data, value = data_in(text), copy.deepcopy(choose.choice(values))
            holder = choose.choice([each for each in holders(data) if each])
            key = choose.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            match how := choose.randrange(3):
                case 0:
                    holder[key] = value
                case 1 if holder is not data:
                    del holder[key]
                case _:
                    holder.update(new=value) if isinstance(holder, dict) else holder.insert(key, value)
            changed = rewritten(text, data)
            assert data_in(changed) == data
            is_a_removal = how == 1 or (how == 0 and isinstance(value, dict | list))
            assert is_a_removal or all(comment in changed for comment in re.findall(r"(?m)(?<!\S)# .*", text))
            text = changed


ROWS = "a:\n  # first\n  - x: 1  # one\n  # second\n  - y: 2  # two\nb:\n  1: p  # p\n  2: q  # q\n"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda d: d["a"].reverse(), "a:\n  # second\n  - y: 2  # two\n  # first\n  - x: 1  # one\nb:"),
        (lambda d: d.update(b={"2": "q", "0-1": "p"}), "b:\n  0-1: p  # p\n  2: q  # q\n"),
        (lambda d: d.update(b=[d["b"], {"z": "3"}]), "b:\n  - 1: p  # p\n    2: q  # q\n  - {z: 3}\n"),
        (lambda d: d["a"].insert(0, "z"), "a:\n  - z\n  # first\n  - x: 1"),
    ],
    ids=["moved", "renamed", "made a list", "put first"],
)
def test_a_comment_stays_with_what_it_is_about(change, expected):
    assert expected in edited(ROWS, change)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("gear: {“Gold”: 1, Rope: 1}\n", "gear: {“Gold”: 2, Lamp: 1}\n"),
        ("gear:\r  Gold: 1\r  Rope: 1\r", "gear:\r  Gold: 2\r  Lamp: 1\r"),
        ('{"gear":{"Gold":1,"Rope":1}}', '{"gear":{"Gold":2,"Lamp":1}}'),
    ],
)
def test_a_file_is_changed_however_it_was_saved(before, after):
    changed = rewriting.edited(
        Path("party.yaml"), before.encode(), lambda data: data.update(gear={"Gold": 2, "Lamp": 1})
    )
    assert changed.decode() == after
