"""What may follow a verb: its own fields, real dice, modifiers and optional rules."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, nearest, unknown
from roundkeeper.engine.inputs.command import COMMON_KEYS
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.scripts import names_combatants
from roundkeeper.files.fights.step_words import spoken
from roundkeeper.files.schema.coerce import kinds_of
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.session.parser.modifiers import modifier_at, take_modifier
from roundkeeper.session.parser.names import RollNames, known_names, take_names, take_one_name
from roundkeeper.session.parser.sheet_words import improvised, sheet_headings, unknown_weapon, with_a_skill
from roundkeeper.session.parser.throws import read_throws
from roundkeeper.session.parser.words import Word, Words, choosing
from roundkeeper.session.parser.zone_words import take_zone

_NOT_CLAUSES = (*COMMON_KEYS, "by", "target", "who", "then", "sheets", "side", "sheet", "label")
_ON_ANY_STEP = {"use": "use", "using": "use", "force": "force", "out of turn": "force"}
_OTHER_WORDS = {"vs": "against", "vs.": "against", "dc": "against", "difficulty": "against", "after": "until"}


class Clauses:
    """A reader of the words after a verb. It adds what they say to `step`, which has its verb and its actor."""

    def __init__(self, engine: Engine, step: dict[str, Any]) -> None:
        self._engine = engine
        self._step = step
        self._rolls = RollNames(engine)
        schema = step_schema(engine.rules, step["do"])
        self._required = schema["required"]
        self.fields: dict[str, Any] = {
            key: part for key, part in schema["properties"].items() if key not in _NOT_CLAUSES
        }
        self.keywords = choosing(self.fields) | _ON_ANY_STEP
        self.keywords |= {word: field for word, field in _OTHER_WORDS.items() if field in self.fields}

    def take_assignments(self, words: Words) -> None:
        """Take each `key=value`, wherever it stands. A key may be several words, as in `Goblin 2.defense=5`."""
        while found := [at for at, word in enumerate(words.left) if "=" in word.text and not word.quoted]:
            at = found[0]
            last, _, value = words.left[at].text.partition("=")
            for start in range(max(0, at - self._rolls.longest_key), at + 1):
                key = " ".join([*(word.text for word in words.left[start:at]), last])
                if self._assign(key, value, alone=start == at):
                    del words.left[start : at + 1]
                    break

    def take_dice(self, words: Words) -> None:
        """As `take_assignments`, but what names no roll is left where it is."""
        for word in [word for word in words.left if "=" in word.text and not word.quoted]:
            who, _, key = word.text.partition("=")[0].rpartition(".")
            # `armor=3` is a part of a sheet.
            if self._rolls.key(key) == "initiative":
                if who:
                    raise RoundkeeperError("a newcomer's initiative is typed with no name, as in init=t14")
                words.left.remove(word)
                self.take_assignments(Words([word]))

    def take_the_rest(self, words: Words) -> None:
        while words:
            self._refuse_a_second_action(words)
            if words.skip(",", "and") or take_modifier(self._rolls, words, self._step, self._ends_reason):
                continue
            if self._own_skill(words) or self._keyword(words, exactly=True) or self._unnamed(words):
                continue
            if not self._keyword(words, exactly=False):
                raise self._unknown_word(words)

    def _unknown_word(self, words: Words) -> RoundkeeperError:
        if number := next((word.text for word in words.left[:2] if word.text.isdecimal()), None):
            roll = self._rolls.key(words.first, exactly=True) or "attack"
            return RoundkeeperError(
                f"what is {number}? Type a face as {roll}={number}, and a total as {roll}=t{number}"
            )
        choices = [*(key.replace("_", " ") for key in self.keywords), *known_names(self._engine)]
        if words.starts_with(known_names(self._engine)):
            return RoundkeeperError(f"a name does not belong at '{words.rest()}'; several targets need commas between")
        return RoundkeeperError(unknown("word", words.first, choices, "`help VERB` shows what may follow a verb"))

    def _refuse_a_second_action(self, words: Words) -> None:
        ahead = words.copy()
        verbs = (form for verb in self._engine.rules.actions for form in spoken(verb) if form != verb)
        if ahead.skip(",") | ahead.skip("and") | ahead.skip("then") and ahead.starts_with(verbs):
            raise RoundkeeperError("a line takes one action; type the second on a line of its own")

    def _assign(self, key: str, value: str, alone: bool) -> bool:
        typed = Words.of(key)
        if (field := typed.match(self.keywords, exactly=True)) and not typed:
            given = Words(Word(part, len(value.split()) > 1) for part in re.split("(,)", value) if part)
            if field == "force" or kinds_of(self.fields.get(field, {})) == ["boolean"]:
                self._step[field] = Unquoted(given.rest())
            else:
                self._field(field, given)
            given.finish()
        elif roll := self._rolls.key(key, exactly=not alone):
            if roll in self._step.setdefault("dice", {}):
                raise RoundkeeperError(f"the dice for {roll} are given twice")
            throws = read_throws(value)
            self._step["dice"][roll] = throws[0] if len(throws) == 1 else throws
        elif alone:
            raise self._rolls.mistake(key, self.fields)
        else:
            return False
        return True

    def _ends_reason(self, words: Words, is_first: bool) -> bool:
        """A reason is free text, so a keyword in it counts only with its value, or something much like one."""
        self._refuse_a_second_action(words)
        ahead = words.copy()
        if words.left[0].quoted or not (field := ahead.match(self.keywords, exactly=True)):
            return False
        schema = self.fields.get(field, {})
        if field == "force" or "boolean" in kinds_of(schema) or names_combatants(schema):
            if is_first and (not ahead or ahead.first == ","):
                return True
            raise RoundkeeperError(
                f"is '{words.first}' part of the reason? If it is, put the reason in quotes; if not, a comma before it"
            )
        choices = self._choices(field) + list(self._engine.rules.ruleset.weapons) * (field == "with")
        is_a_value = (
            ahead.first.isdecimal() or nearest(ahead.first, choices) or ahead.noun(choosing(self._choices(field)))
        )
        return bool(is_a_value)

    def _keyword(self, words: Words, exactly: bool) -> bool:
        is_using = words.first.lower() == "using"
        if words.left[0].quoted or not (field := words.match(self.keywords, exactly)):
            return False
        if is_using and "with" in self.fields and words.starts_with(self._choices("with"), exactly=False):
            field = "with"
        self._field(field, words)
        return True

    def _field(self, field: str, words: Words) -> None:
        schema = self.fields.get(field, {"type": "boolean"})
        if field == "use":
            self._step.setdefault("use", []).extend(self._optional_rules(words))
        elif field in self._step:
            raise RoundkeeperError(f"'{field}' is given twice")
        elif field == "against" and self._step["do"] == "check":
            self._opponent(words)
        elif field == "surprised":
            self._step[field] = self._sides_or_names(words)
        elif field == "until" and self._step["do"] not in self._engine.rules.actions:
            words.skip("after")
            self._step[field] = take_one_name(self._engine, words)
        elif names_combatants(schema):
            self._step[field] = take_names(self._engine, words, self.keywords) or self._step.get("target", [])
        elif "boolean" in kinds_of(schema):
            self._step[field] = True
        elif field == "with":
            self._step[field] = self._weapon(words)
        elif self._names_a_zone(field):
            self._step[field] = take_zone(self._engine, words)
        elif "enum" in schema:
            self._step[field] = words.name(field, self._choices(field))
        elif schema.get("format") == "skill":
            self._step[field] = self._skill(field, words)
        elif not words:
            raise RoundkeeperError(f"a value must follow '{field}'")
        elif kinds_of(schema) == ["string"]:
            self._step[field] = self._text(words, ends_at_a_number=False)
        else:
            self._step[field] = Unquoted(words.take())

    def _names_a_zone(self, field: str) -> bool:
        """Without zones, a move may go to any place that the GM describes."""
        return self._engine.ground is not None and self.fields.get(field, {}).get("format") == "zone"

    def _opponent(self, words: Words) -> None:
        """A number, or someone and perhaps the skill that they resist with."""
        if not words:
            raise RoundkeeperError("a number or a name must follow 'against'")
        if not words.starts_with(known_names(self._engine)) and words.first.lstrip("-").isdecimal():
            self._step["against"] = Unquoted(words.take())
            return
        self._step["against"] = take_one_name(self._engine, words, owning=True)
        words.skip("with")
        if (
            words
            and words.first != ","
            and not modifier_at(self._rolls, words)
            and not words.starts_with(self.keywords)
        ):
            self._step["resist"] = self._skill("resist", words)

    def _sides_or_names(self, words: Words) -> list[str]:
        choices = [*self._engine.lineup.side_size, *known_names(self._engine)]
        found = [words.name("side or combatant", choices)]
        while words.skip(",") | words.skip("and"):
            found.append(words.name("side or combatant", choices))
        return found

    def _own_skill(self, words: Words) -> bool:
        """Before keywords are looked for, since a skill may be called Force Lore or Use Rope."""
        if "skill" not in self.fields or "skill" in self._step:
            return False
        if skill := words.match(choosing(self._choices("skill")), exactly=True):
            self._step["skill"] = skill
        return bool(skill)

    def _unnamed(self, words: Words) -> bool:
        """A value without its key: the number in `declares 2`, the skill in `checks Climb`."""
        unset = {key: schema for key, schema in self.fields.items() if key not in self._step}
        numbers = [key for key, schema in unset.items() if kinds_of(schema.get("then", schema)) == ["integer"]]
        if numbers and (number := words.number()) is not None:
            units = {form: key for key in numbers for form in (key, key.removesuffix("s"))}
            field = words.match(units, exactly=True) or next(
                (key for key in numbers if key in self._required), numbers[0]
            )
            self._step[field] = number
            return True
        if (place := next(filter(self._names_a_zone, unset), None)) and not words.starts_with(self.keywords):
            self._step[place] = take_zone(self._engine, words)
            return True
        if len(words.left) > 1 and words.skip("with", "for", "at"):
            return True
        for field, schema in unset.items():
            if ("enum" in schema or field == "with") and (choice := words.match(choosing(self._choices(field)), True)):
                self._step[field] = choice
                words.skip(*[field] * (field != "with"))
                return True
        if "skill" in unset:
            self._step["skill"] = self._skill("skill", words)
        return "skill" in unset

    def _choices(self, field: str) -> list[str]:
        engine, step, schema = self._engine, self._step, self.fields.get(field, {})
        if field == "use":
            return [*engine.rules.optional, "none"]
        if field == "with":
            return [weapon.name for weapon in engine.fight[step["by"]].sheet.weapons]
        if schema.get("format") == "skill":
            whose = step.get("target", ()) if step["do"] == "attack" else [step["by"]]
            whose = [step["against"]] if field == "resist" and step.get("against", "") in engine.lineup.names else whose
            return [skill for name in whose if name in engine.lineup.names for skill in engine.fight[name].sheet.skills]
        return [str(choice) for choice in schema.get("enum", ())]

    def _weapon(self, words: Words) -> str | dict[str, Any]:
        """Its own come first. The engine refuses another of the ruleset's, unless the step is forced."""
        carried, known = self._choices("with"), self._engine.rules.ruleset.weapons
        if made_up := improvised(self._engine, words, stop=lambda ahead: ahead.starts_with(self.keywords)):
            if re.fullmatch(r"[-+]\d+", words.first) and len(words.left) == 1:
                raise RoundkeeperError(
                    f"is {words.first} for the damage? If so, type {made_up['damage']}{words.first}; "
                    f"if not, attack{words.first}"
                )
            return with_a_skill(self._engine, self._step["by"], made_up, words)
        weapon = words.noun(choosing([*known, *carried]), exactly=True) or words.noun(choosing(carried))
        if weapon is None:
            raise unknown_weapon(words, carried)
        return weapon

    def _skill(self, field: str, words: Words) -> str:
        """Any skill may be tried untrained, so a name that is not a slip for a known one stands as typed."""
        known = Names(dict.fromkeys([*self._choices(field), *self._engine.rules.known_skills]))
        if not words:
            raise words.mistake("skill", known)
        if words.left[0].quoted:
            return words.take()
        text = self._text(words, ends_at_a_number=True)
        # `Str` is Strength, and not Streetwise.
        others = [
            word
            for word, meaning in sheet_headings(self._engine).known.items()
            if meaning.name and meaning.key not in ("skills", "counters")
        ]
        for choices, exactly in ((known, True), (others, False), (self._choices(field), False), (known, False)):
            typed = Words.of(text)
            if (skill := typed.noun(choosing(choices), exactly)) and not typed:
                return skill
        if meant := known.similar(text):
            raise RoundkeeperError(f"unknown skill '{text}'; did you mean '{meant}'? In quotes it stands as typed")
        return text

    def _text(self, words: Words, ends_at_a_number: bool) -> str:
        words.guesses += 1
        taken = [words.take()]
        while words and words.first != "," and not modifier_at(self._rolls, words):
            self._refuse_a_second_action(words)
            if words.copy().match(self.keywords, exactly=True) or (ends_at_a_number and words.first.isdecimal()):
                break
            taken.append(words.take())
        return " ".join(taken)

    def _optional_rules(self, words: Words) -> list[str]:
        rules = choosing(self._engine.rules.optional)
        if words.skip("none", "nothing"):
            return []
        for length in range(min(len(words.left), self._rolls.longest_key), 0, -1):
            if rule := self._rolls.owned(" ".join(word.text for word in words.left[:length]), rules):
                del words.left[:length]
                return [rule]
        raise words.mistake("optional rule", rules)
