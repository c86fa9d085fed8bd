"""What may follow a verb: its own fields, real dice, modifiers and optional rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.engine.commands import COMMON_KEYS
from roundkeeper.engine.fight import Fight
from roundkeeper.files.composing import step_schema
from roundkeeper.files.scripts import names_combatants
from roundkeeper.files.tidying import kinds_of
from roundkeeper.files.yaml_reader import Unquoted
from roundkeeper.table.throws import read_throws
from roundkeeper.table.words import Word, Words

# The key of a modifier that names no roll, until the step's main roll is known.
MAIN_ROLL = ""

_MODIFIER = re.compile(r"([^\W\d][^+=]*?)?([+-](?:\d[\w!+-]*|d\d[\w!+-]*))")
_LONGEST_KEY = 6
_NOT_CLAUSES = (*COMMON_KEYS, "by", "target", "who", "then", "sheets", "side")


def present_names(fight: Fight) -> dict[str, str]:
    return {combatant.name: combatant.name for combatant in fight._roster.everyone}


def take_names(fight: Fight, words: Words, before: Iterable[str] = ()) -> list[str]:
    """Names with commas or `and` between them. A keyword in `before` ends the list, unless it is a name in full."""
    everyone, keywords = present_names(fight), {key: key for key in before}
    names: list[str] = []
    while words:
        ahead = words.copy()
        joined = bool(names) and ahead.skip(",") | ahead.skip("and")
        is_keyword = ahead.copy().match(keywords, exactly=True) and not ahead.copy().match(everyone, exactly=True)
        if is_keyword or not (name := ahead.match(everyone, exactly=bool(names) and not joined)):
            if joined and not is_keyword and not _MODIFIER.fullmatch(ahead.first):
                raise ahead.mistake("combatant", everyone)
            break
        names.append(name)
        words.left = ahead.left
    return names


class Clauses:
    """Fills `step`, which already has its verb and its actor."""

    def __init__(self, fight: Fight, step: dict[str, Any]) -> None:
        self._fight = fight
        self._step = step
        schema = step_schema(fight.ruleset, step["do"])
        self._required = schema["required"]
        self.fields: dict[str, Any] = {
            key: part for key, part in schema["properties"].items() if key not in _NOT_CLAUSES
        }
        self._rolls = {purpose: purpose for purpose in fight.ruleset._purposes}
        self._keywords = {key: key for key in self.fields} | {"use": "use", "using": "use"}
        self._keywords |= {"force": "force", "out of turn": "force"}

    @property
    def keywords(self) -> Iterable[str]:
        return self._keywords

    def take_assignments(self, words: Words) -> None:
        """Take each `key=value`, wherever it stands. A key may be several words, as in `Goblin 2.defense=5`."""
        while (
            at := next((at for at, word in enumerate(words.left) if "=" in word.text and not word.quoted), None)
        ) is not None:
            last, _, value = words.left[at].text.partition("=")
            for start in range(max(0, at - _LONGEST_KEY), at + 1):
                key = " ".join([*(word.text for word in words.left[start:at]), last])
                if self._assign(key, value, alone=start == at):
                    del words.left[start : at + 1]
                    break

    def take_the_rest(self, words: Words) -> None:
        while words:
            if words.skip(",", "and") or self._modifier(words) or self._keyword(words, exactly=True):
                continue
            if not (self._unnamed(words) or self._keyword(words, exactly=False)):
                choices = [key.replace("_", " ") for key in self._keywords]
                otherwise = f"`help {self._step['do']}` shows what may follow"
                raise RoundkeeperError(unknown("word", words.first, choices, otherwise))

    def _assign(self, key: str, value: str, alone: bool) -> bool:
        typed = Words.of(key)
        if (field := typed.match(self._keywords, exactly=True)) and not typed:
            given = Words(Word(part, len(value.split()) > 1) for part in re.split("(,)", value) if part)
            if kinds_of(self.fields.get(field, {"type": "boolean"})) == ["boolean"] and field != "use":
                self._step[field] = Unquoted(given.rest())
            else:
                self._field(field, given)
            given.finish()
        elif roll := self._roll_key(key, exactly=not alone):
            if roll in self._step.setdefault("dice", {}):
                raise RoundkeeperError(f"the dice for {roll} are given twice")
            throws = read_throws(value)
            self._step["dice"][roll] = throws[0] if len(throws) == 1 else throws
        elif alone:
            who, _, purpose = key.rpartition(".")
            if who and not Words.of(who).match(present_names(self._fight)):
                raise Words.of(who).mistake("combatant", present_names(self._fight))
            raise RoundkeeperError(unknown("roll", purpose, [*self._rolls, *self.fields]))
        else:
            return False
        return True

    def _roll_key(self, key: str, exactly: bool = False) -> str | None:
        """`damage_taken` is seldom meant, so it yields where it shares a prefix with `damage`."""
        usual = {roll: roll for roll in self._rolls if roll != "damage_taken"}
        return self._owned(key, usual, exactly) or self._owned(key, self._rolls, exactly)

    def _owned(self, key: str, choices: Mapping[str, str], exactly: bool) -> str | None:
        """`attack` or `Ayla.attack`, in full."""
        who, _, what = key.rpartition(".")
        owner, typed = Words.of(who), Words.of(what)
        name = owner.match(present_names(self._fight), exactly) if who else None
        if owner or not (chosen := typed.match(choices, exactly and not who)) or typed:
            return None
        return f"{name}.{chosen}" if name else chosen

    def _modifier_at(self, words: Words) -> tuple[str, str, int] | None:
        """The roll, the amount and the number of words, for `+2`, `defense+2` or `defense +2`."""
        if not words or words.left[0].quoted:
            return None
        for length in range(1, min(len(words.left), _LONGEST_KEY) + 1):
            if found := _MODIFIER.fullmatch(" ".join(word.text for word in words.left[:length])):
                roll = self._roll_key(found[1].strip(), found[1].endswith(" ")) if found[1] else MAIN_ROLL
                return None if roll is None else (roll, found[2], length)
        return None

    def _modifier(self, words: Words) -> bool:
        if not (found := self._modifier_at(words)):
            return False
        roll, amount, length = found
        del words.left[:length]
        modify = self._step.setdefault("modify", {})
        modify[roll] = modify[roll] + amount if roll in modify else amount.removeprefix("+")
        reason: list[str] = []
        while words and words.first != "," and not self._modifier_at(words) and not self._is_a_clause(words, reason):
            reason.append(words.take())
        if reason:
            modify["why"] = ", ".join([*filter(None, [modify.get("why")]), " ".join(reason)])
        return True

    def _is_a_clause(self, words: Words, reason: list[str]) -> bool:
        """Within a modifier's reason, which is free text."""
        ahead = words.copy()
        if words.left[0].quoted or not (field := ahead.match(self._keywords, exactly=True)):
            return False
        if (
            field == "force"
            or "boolean" in kinds_of(self.fields.get(field, {}))
            or names_combatants(self.fields.get(field, {}))
        ):
            if not reason and (not ahead or ahead.first == ","):
                return True
            raise RoundkeeperError(
                f"is '{words.first}' part of the reason? If it is, put the reason in quotes; if not, a comma before it"
            )
        return bool(ahead) and (field == "use" or bool(ahead.match({name: name for name in self._choices(field)})))

    def _keyword(self, words: Words, exactly: bool) -> bool:
        if words.left[0].quoted or not (field := words.match(self._keywords, exactly)):
            return False
        self._field(field, words)
        return True

    def _field(self, field: str, words: Words) -> None:
        schema = self.fields.get(field, {"type": "boolean"})
        if field == "use":
            self._step.setdefault("use", []).append(self._optional_rule(words))
        elif field in self._step:
            raise RoundkeeperError(f"'{field}' is given twice")
        elif names_combatants(schema):
            self._step[field] = take_names(self._fight, words, self._keywords) or self._step.get("target", [])
        elif "boolean" in kinds_of(schema):
            self._step[field] = True
        elif field == "with" or "enum" in schema:
            self._step[field] = self._weapon(words) if field == "with" else words.name(field, self._choices(field))
        elif schema.get("format") == "skill":
            self._step[field] = self._skill(field, words)
        elif not words:
            raise RoundkeeperError(f"a value must follow '{field}'")
        elif kinds_of(schema) == ["string"]:
            self._step[field] = self._text(words)
        else:
            self._step[field] = Unquoted(words.take())

    def _unnamed(self, words: Words) -> bool:
        """A value without its key: the number in `declares 2`, the skill in `checks Climb`."""
        unset = {key: schema for key, schema in self.fields.items() if key not in self._step}
        numbers = [key for key, schema in unset.items() if kinds_of(schema) == ["integer"]]
        if numbers and (number := words.number()) is not None:
            field = next((key for key in numbers if key in self._required), numbers[0])
            self._step[field] = number
            words.skip(field, field.removesuffix("s"))
            return True
        if words.first.lower() in ("with", "for", "at") and len(words.left) > 1:
            return words.skip("with", "for", "at")
        for field, schema in unset.items():
            if "enum" in schema and (choice := words.match({name: name for name in self._choices(field)}, True)):
                self._step[field] = choice
                return True
        if "skill" in unset:
            self._step["skill"] = self._skill("skill", words)
        return "skill" in unset

    def _choices(self, field: str) -> list[str]:
        fight, step, schema = self._fight, self._step, self.fields[field]
        if field == "with":
            return [weapon.name for weapon in fight[step["by"]].sheet.weapons]
        if schema.get("format") == "skill":
            whose = step["target"] if step["do"] == "attack" else [step["by"]]
            return [skill for name in whose for skill in fight[name].sheet.skills]
        return [str(choice) for choice in schema.get("enum", ())]

    def _weapon(self, words: Words) -> str:
        """Its own come first. The engine refuses another of the ruleset's, unless the step is forced."""
        carried = self._choices("with")
        if words.copy().match({name: name for name in carried}):
            return words.name("weapon", carried)
        if weapon := words.match({name: name for name in self._fight.ruleset.weapons}, exactly=True):
            return weapon
        raise words.mistake("weapon", carried)

    def _skill(self, field: str, words: Words) -> str:
        """Any skill may be tried untrained, so a name that is not a slip for a known one stands as typed."""
        known = Names(dict.fromkeys([*self._choices(field), *self._fight.ruleset._known_skills]))
        if not words:
            raise words.mistake("skill", known)
        if words.left[0].quoted:
            return words.take()
        text = self._text(words)
        for choices in (self._choices(field), known):
            typed = Words.of(text)
            if (skill := typed.match({name: name for name in choices})) and not typed:
                return skill
        if meant := known.similar(text):
            raise RoundkeeperError(f"unknown skill '{text}'; did you mean '{meant}'? In quotes it stands as typed")
        return text

    def _text(self, words: Words) -> str:
        taken = [words.take()]
        while words and words.first != "," and not self._modifier_at(words):
            if words.copy().match(self._keywords, exactly=True) or (
                words.first.isdigit() and self._step["do"] != "move"
            ):
                break
            taken.append(words.take())
        return " ".join(taken)

    def _optional_rule(self, words: Words) -> str:
        rules = {rule: rule for rule in self._fight.ruleset._optional}
        for length in range(min(len(words.left), _LONGEST_KEY), 0, -1):
            if rule := self._owned(" ".join(word.text for word in words.left[:length]), rules, exactly=False):
                del words.left[:length]
                return rule
        raise words.mistake("optional rule", rules)


def spoken(verb: str) -> list[str]:
    """`full_dodge` as it may be typed: full dodge, full dodges."""
    words = fold(verb).replace("_", " ")
    return [words, f"{words}s", f"{words}es", *([f"{words[:-1]}ies"] if words.endswith("y") else [])]
