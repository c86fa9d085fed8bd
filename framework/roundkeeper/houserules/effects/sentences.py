"""A list of effects as a player would say it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from roundkeeper.common.names import fold
from roundkeeper.dice.tree import FactPath, Node, OverGroup, names_dice, walk
from roundkeeper.houserules.effects.definitions import WHO, EffectDefinition
from roundkeeper.houserules.effects.selection import NARROWINGS
from roundkeeper.houserules.formulas.whom import WHO_WORDS
from roundkeeper.houserules.formulas.wording import Wording, parsed
from roundkeeper.houserules.grammar import THEY, Person, series, spaced
from roundkeeper.model.located import as_list


def effects_in_words(
    definitions: Mapping[str, EffectDefinition],
    wording: Wording,
    written: Any,
    who: Person | None = None,
    is_whole: bool = False,
) -> str:
    """`who` is whom they act on unless they say otherwise, where that is not self."""
    effects = [
        EffectWording(definitions, wording, verb, mapping, who)
        for mapping in as_list(written)
        for verb in dict.fromkeys("dice" if key == "times" else key for key in mapping)
        if verb in definitions
    ]
    # The terms of a tally are said in the order in which they are worked out, where the last of them stands.
    if terms := [each for each in effects if each.definition.turn_in_tally is not None]:
        last = max(at for at, each in enumerate(effects) if each in terms)
        terms.sort(key=lambda each: each.definition.turn_in_tally or 0)
        effects = [*(each for each in effects[:last] if each not in terms), *terms, *effects[last + 1 :]]
    text = ", then ".join(each.clause() for each in effects)
    # A branch or a loop is in brackets, which it needs only beside something else.
    return text[1:-1] if is_whole and len(effects) == 1 and effects[0].verb in ("if", "for_each", "repeat") else text


def selection_in_words(
    wording: Wording, word: str, narrowings: Mapping[str, Any], any_one: bool = False
) -> tuple[Person, str]:
    """Whom a word of `who` and its narrowings pick, and the remark in brackets that says which of them."""
    about, me = WHO_WORDS.get(fold(word)), wording.person("self")
    if about is None or not about.words:
        person = wording.person(word)
        each = THEY if wording.people.get("each") is THEY and "having" not in narrowings else person
        return person, narrowings_in_words(wording.calling("each", each), narrowings)
    rank = narrowings.get("lowest", narrowings.get("highest"))
    name = me.fills(about.words if rank is None and not any_one else about.one)
    if narrowings.get("up_to") is not None:
        name = (
            f"each of up to {wording.operand(parsed(narrowings['up_to']))} of {me.fills(about.plural or about.label)}"
        )
    if rank is not None and _is_by_lot(parsed(rank)):
        name, narrowings = f"{name} picked at random", {key: narrowings.get(key) for key in ("having", "where")}
    return Person(name), narrowings_in_words(wording.calling("each", THEY), narrowings)


def loop_in_words(wording: Wording, word: str, narrowings: Mapping[str, Any]) -> str:
    person, remark = selection_in_words(
        wording, word, {key: narrowings.get(key) for key in ("having", "where", "up_to")}
    )
    order = " in turn"
    for key in (key for key in ("lowest", "highest") if key in narrowings):
        rank = wording.calling("each", THEY).amount(parsed(narrowings[key]))
        order = " in random order" if _is_by_lot(parsed(narrowings[key])) else f" in order of {rank}, {key} first"
    return person.fills("{whom}") + remark + order


def narrowings_in_words(wording: Wording, narrowings: Mapping[str, Any]) -> str:
    tests = [wording.has(wording.person("each"), str(having))] if (having := narrowings.get("having")) else []
    tests += [wording.test(parsed(narrowings["where"]))] if narrowings.get("where") is not None else []
    remarks = [f"only if {series(tests, 'and')}"] if tests else []
    for key in ("lowest", "highest"):
        if narrowings.get(key) is not None:
            rank = wording.amount(parsed(narrowings[key]))
            is_a_fact = isinstance(parsed(narrowings[key]), FactPath) and rank.startswith("their ")
            which = "the one" if narrowings.get("up_to") is None else "those"
            remarks.append(f"{which} with the {key} {rank[6:]}" if is_a_fact else f"{which} for whom {rank} is {key}")
    return f" ({'; '.join(remarks)})" if remarks else ""


def _is_by_lot(rank: Node) -> bool:
    return names_dice(rank) and not any(isinstance(part, FactPath | OverGroup) for part in walk(rank))


class EffectWording(NamedTuple):
    """One effect as it is written, with the means of wording its parts. `verb` is its key in the `mapping`."""

    definitions: Mapping[str, EffectDefinition]
    wording: Wording
    verb: str
    mapping: Mapping[str, Any]
    outer: Person | None

    @property
    def value(self) -> Any:
        return self.mapping.get(self.verb)

    @property
    def definition(self) -> EffectDefinition:
        return self.definitions[self.verb]

    def clause(self) -> str:
        definition, remark = self.definition, self._selection()[1] if self._narrowed_key == "who" else ""
        details = [each.words for each in definition.details if self.mapping.get(each.name, False) is not False]
        return "".join([*map(self._said, [definition.words, *details]), remark, self._said(definition.outcome)])

    def counted(self, number: Node, noun: str) -> str:
        amount = self.wording.operand(number, loose=True)
        return f"as many {noun}s as {amount}" if " " in amount else f"{amount} {noun}{'s' * (amount != '1')}"

    def fills(self, template: str, holds: bool = True, **parts: str) -> str:
        """As `Person.fills`, for whom it acts on. {value} is its own value in words, and {rounds} that of `rounds`."""
        keys = {key: self.said(key) for key in self.mapping if f"{{{key}}}" in template and key != "who"}
        keys |= {"value": self.said(self.verb)} if "{value}" in template else {}
        return self.person.fills(template, holds, **keys | parts)

    @property
    def person(self) -> Person:
        return self._selection()[0]

    def said(self, key: str) -> str:
        value = self.mapping[key]
        kind = next((each.takes for each in self.definition.details if each.name == key), self.definition.takes)
        match kind.form:
            case "formula":
                each = self.each if self.verb in ("damage", "heal") else self.wording.person("each")
                return self.wording.calling("each", each).operand(parsed(value), loose=True)
            case "test":
                return self.wording.test(parsed(value))
            case "whom":
                person, remark = selection_in_words(self.wording, value, self._narrowings(key))
                return person.fills("{whom}") + remark
            case "effects":
                return effects_in_words(self.definitions, self.wording, value, self.outer)
            case "name":
                return spaced(value)
        return kind.choices.get(value) or " ".join(str(value).split())

    @property
    def each(self) -> Person:
        """Whom `each` stands for in its formulas. Within a loop that is the loop's one."""
        return THEY if self.wording.people.get("each") is THEY else self.mention

    @property
    def mention(self) -> Person:
        """What a later mention calls whom it acts on."""
        about = WHO_WORDS.get(self.mapping.get("who", ""))
        return THEY if about and about.words else self.person

    def within(self, effects: Any) -> str:
        """Effects that act on those whom this one picked, as those of a table's row do."""
        return effects_in_words(self.definitions, self.wording.calling("each", self.each), effects, self.mention)

    def _said(self, words: str | Callable[[EffectWording], str]) -> str:
        return self.fills(words) if isinstance(words, str) else words(self)

    @property
    def _narrowed_key(self) -> str:
        """`having` and its like narrow the effect's own value where that is several and `who` is one."""
        who, is_whom = WHO_WORDS[self.mapping.get("who", "self")], self.definition.takes.form == "whom"
        takes_who = WHO in self.definition.details
        if is_whom and (not takes_who or (WHO_WORDS[self.value].words and not who.words)):
            return self.verb
        return "who" if takes_who else ""

    def _narrowings(self, key: str) -> dict[str, Any]:
        return {each: self.mapping[each] for each in NARROWINGS if each in self.mapping and key == self._narrowed_key}

    def _selection(self) -> tuple[Person, str]:
        if self.outer and "who" not in self.mapping:
            return self.outer, narrowings_in_words(self.wording.calling("each", self.outer), self._narrowings("who"))
        return selection_in_words(self.wording, self.mapping.get("who", "self"), self._narrowings("who"))
