"""Stat blocks as people paste them from books and web pages, read into sheets. What is not understood is named."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from string import capwords
from typing import Any, NamedTuple

from roundkeeper import Entry, Names, RoundkeeperError, Ruleset, Weapon, hookimpl

# A limit of the product: a thousand stat blocks fit in it, and the search for them stays quick.
_MOST_CHARACTERS = 1_000_000
_LONGEST_NAME = 6

_PLAIN = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("•·▪●|", ";")
    | dict.fromkeys("*\u00ad\u200b\ufeff", "")
    | {"ﬁ": "fi", "ﬂ": "fl", "＋": "+"}
)
_CODE = r"\d{1,2}[dD]6?(?![^\W_])(?:\s?[+-]\s?\d{1,2}(?!\w))?"
_STAT = re.compile(rf"(?<![\w+/])(?<!\+ )(?<!\s-){_CODE}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ALL_STATS = re.compile(
    rf"\ball (?:other )?(?:stats|attributes)(?: are| at)?:?\s({_CODE})(?:,?\sexcept(?: for)?:?)?", re.IGNORECASE
)
_POINTS = r"(?:character|fate|force|dark side|body|hero)\spoints?|move|cp|fp|dsp"
_GEAR = r"equipment|gear|weapons?|armou?r"
_SKILLS = r"(?:(?:special|force) )?skills|attributes|stats"
_PROSE = (
    r"name|type|species|gender|sex|age|height|weight|size|capsule|description|background|personality|objectives|quote"
    r"|notes?|source|special\sabilit(?:y|ies)|natural abilities|story factors|(?:force )?powers|(?:dis)?advantages"
    r"|force[ -]sensitive|wound levels|strength damage|physical description"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[\d.,;)] )|(?<=\byes )|(?<=\bno ))(?:(?P<points>{_POINTS})(?: ?: ?| (?=\d+\b))"
    rf"|(?:(?P<gear>{_GEAR})|(?P<skills>{_SKILLS})|(?P<prose>{_PROSE}))(?: ?[:?]+ ?|$))",
    re.IGNORECASE | re.MULTILINE,
)
_SPECIALIZATION = re.compile(r"([^:(]+?) ?(?:: ?(.+)|\((.+)\))|\(s\) ?(.+)", re.IGNORECASE)
_ITEM = re.compile(rf"([^(:]+?) ?(?:\((.*)\)|: ?(.+)| ((?:str\w* ?\+ ?)?\+?{_CODE}.*))", re.IGNORECASE)
_DAMAGE = re.compile(
    rf"(?:(?:damage|dmg|dam):? ?)?(?:(?P<base>[a-z]{{3,}})(?: ?\+ ?(?P<plus>{_CODE}|\d))?|(?P<code>{_CODE}))"
    r"(?P<further>(?: ?/ ?\d+D(?:\+\d)?)*)(?: (?P<type>physical|energy))?(?: damage| dmg| dam)?",
    re.IGNORECASE,
)
_ARMOR_NAME = re.compile(r"armou?r|\bvest|helm|mail\b|jacket|suit\b|plate|shield|leather|\bhide", re.IGNORECASE)
_PROTECTION = re.compile(
    rf"(?:(?P<before>physical|energy):? |armou?r(?: value)?:? )?\+? ?(?P<code>{_CODE}|\d)(?: pips?)?"
    r"(?: (?:to |vs\.? |against )?(?P<after>(?:physical|energy)(?:(?: and | ?[/&] ?)(?:physical|energy))?))?",
    re.IGNORECASE,
)


class _Piece(NamedTuple):
    """Text, and the number of the line where it starts."""

    line: int
    text: str

    def cut(self, start: int, end: int | None = None) -> _Piece:
        part = self.text[start:end]
        start += len(part) - len(part.lstrip(" \n,;.:"))
        return _Piece(self.line + self.text.count("\n", 0, start), part.strip(" \n,;.:"))

    @property
    def flat(self) -> str:
        return " ".join(self.text.split())


@dataclass
class _Block:
    name: str
    line: int
    lines: list[str] = field(default_factory=list)
    attributes: list[str] = field(default_factory=list)


@hookimpl
def import_sheets(
    ruleset: Ruleset, entry: Entry, text: str, warn: Callable[[int, str], None]
) -> dict[str, dict[str, Any]] | None:
    if len(text) > _MOST_CHARACTERS:
        raise RoundkeeperError(f"this text is past the limit of {_MOST_CHARACTERS:,} characters; split it")
    lines = [re.sub(r"^(?:#+|[;-]) ", "", " ".join(line.translate(_PLAIN).split())) for line in text.splitlines()]
    counters = Names(dict.fromkeys(["fate_points", *(name for name, _ in entry["counters"].items())]))
    sheets: Names[dict[str, Any]] = Names()
    for block in _blocks(ruleset, lines, warn):
        name = block.name or "Unnamed"
        if name in sheets:
            name = f"{name} (line {block.line})"
        if name != block.name:
            warn(block.line, f"this stat block has no name of its own, so it is called {name}")
        sheets[name] = _SheetWriter(ruleset, counters, name, warn).sheet(_Piece(block.line, "\n".join(block.lines)))
    return dict(sheets) or None


# Finding where each block starts, and its name


def _blocks(ruleset: Ruleset, lines: list[str], warn: Callable[[int, str], None]) -> list[_Block]:
    blocks: list[_Block] = []
    # The lines since the last that had stats. The next block's name is among them.
    gap: list[str] = []
    for number, line in enumerate(lines, 1):
        label = _LABEL.match(line)
        never_first = bool(label and (label["gear"] or label["points"]))
        if never_first or not _STAT.search(_masked(line)):
            gap.append(line)
            if blocks and (never_first or _STAT.search(line)):
                blocks[-1].lines += gap
                gap = []
            continue
        attributes, start = _attributes_in(ruleset, line)
        inline = re.sub(r"(?i)^name: ", "", line[:start]).strip(" .,:;-")
        inline = inline if _is_a_name(ruleset, inline) else ""
        at = None if inline else _name_line(ruleset, gap, follows_a_block=bool(blocks))
        if not blocks or _starts_a_block(blocks[-1], attributes, gap, at, bool(inline)):
            own = len(gap) if at is None else at
            name = inline or ("" if at is None else re.sub(r"(?i)^name: ?", "", gap[at]).strip(" .:"))
            if blocks:
                blocks[-1].lines += gap[:own]
            else:
                for above, skipped in enumerate(gap[:own], number - len(gap)):
                    if skipped:
                        warn(above, f"left out: {skipped[:80]}")
            # What stands between the name and the stats is a description.
            between = [each and (each if _LABEL.match(each) else f"Description: {each}") for each in gap[own + 1 :]]
            gap = [] if at is None else ["", *between]
            blocks.append(_Block(name, number - len(gap)))
            line = line[start:] if inline else line
            line = f"Stats: {line}" if between and not label else line
        blocks[-1].lines += [*gap, line]
        blocks[-1].attributes += attributes
        gap = []
    if blocks:
        blocks[-1].lines += gap
    return blocks


def _starts_a_block(last: _Block, attributes: list[str], gap: list[str], name_at: int | None, inline: bool) -> bool:
    after_a_blank = "" in gap[:name_at]
    if after_a_blank and (name_at is not None or (inline and attributes)):
        return True
    if not attributes or not (inline or after_a_blank or name_at is not None):
        return False
    # Within a paragraph, an ability may mention an attribute again, but hardly the one that the block began with.
    return attributes[0] in (last.attributes if after_a_blank or name_at is not None else last.attributes[:1]) or (
        attributes[0] == "all" and (inline or name_at is not None)
    )


def _attributes_in(ruleset: Ruleset, line: str) -> tuple[list[str], int]:
    """Those that the line gives, and where the first of them starts."""
    masked = _masked(line)
    found = [(every.start(), "all") for every in _ALL_STATS.finditer(masked)]
    for word in re.finditer(rf"\b([^\W\d]+)\.?:? ?(?={_CODE})", masked):
        if attribute := _attribute(ruleset, word[1]):
            found.append((word.start(), attribute))
    return [name for _, name in sorted(found)], min(found)[0] if found else 0


def _name_line(ruleset: Ruleset, gap: list[str], follows_a_block: bool) -> int | None:
    """The first name in the last paragraph that has one; or the last, where the paragraph is another block's."""
    chosen = None
    for index in reversed(range(len(gap))):
        if re.match(r"(?i)name: ?\S", gap[index]):
            return index
        if not gap[index] and chosen is not None:
            return chosen
        if _is_a_name(ruleset, gap[index]) and not (index and gap[index - 1].endswith(",")):
            if follows_a_block and "" not in gap[:index]:
                return index
            chosen = index
    return chosen


def _is_a_name(ruleset: Ruleset, text: str) -> bool:
    text = text.rstrip(":")
    if not re.search(r"\w", text) or len(text.split()) > _LONGEST_NAME or text.endswith((",", ";")):
        return False
    is_a_sentence = text.endswith(".") and len(text.split()) > 3
    is_a_heading = _LABEL.match(text) or text.lower().endswith(" skills") or _attribute(ruleset, text)
    return not (is_a_sentence or is_a_heading or ":" in text or _STAT.search(text))


def _attribute(ruleset: Ruleset, word: str) -> str | None:
    """The attribute of this name, or the only one that it is short for, as DEX and Mech are."""
    word = word.lower().rstrip(".")
    known: list[str] = ruleset.options["attributes"]
    fitting = [name for name in known if name.lower() == word]
    fitting = fitting or [name for name in known if len(word) > 2 and name.lower().startswith(word)]
    return fitting[0] if len(fitting) == 1 else None


def _masked(text: str) -> str:
    """The text with what is in brackets blotted out, at the same length."""
    return _BRACKETS.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)


# Reading one block


def _parts(piece: _Piece) -> Iterator[_Piece]:
    """Parted by commas and full stops, and by the line breaks that are no mere wrapping."""
    text, start = _masked(piece.text), 0
    for mark in re.finditer(r"[,;](?!\d{3}\b)|(?<=[\d)D])\.(?=\s)|\n\n|(?<=\))\n|(?<=\)) and |\n|\Z", text):
        if mark[0] == "\n" and text[mark.start() - 1 : mark.start()] != ")":
            before = text[start : mark.start()]
            shares_its_line = start > 0 and text[start - 1] != "\n" and "\n" not in before.lstrip("\n")
            if not text[mark.end() : mark.end() + 1].isupper() or shares_its_line:
                continue
        if (part := piece.cut(start, mark.start())).text:
            yield part
        start = mark.end()


def _code(text: str) -> str:
    """In one spelling. Pips alone are written 0D+1, since a plain number would be warned about."""
    code = re.sub(r"\s", "", text).upper().replace("D6", "D")
    return code if "D" in code else f"0D+{code}"


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())]


class _SheetWriter:
    def __init__(self, ruleset: Ruleset, counters: Names[None], name: str, warn: Callable[[int, str], None]) -> None:
        self._ruleset = ruleset
        self._known_counters = counters
        self._name = name
        self._warn = warn
        self._known_skills = Names(dict.fromkeys(ruleset.skills))
        self._attributes: dict[str, str] = {}
        self._usual_attribute = ""
        self._skills: Names[str] = Names()
        self._specializations: list[tuple[str, str, str, _Piece]] = []
        # Each item, with the label that it stood under. A short stat block has none.
        self._gear: list[tuple[_Piece, str]] = []
        self._weapons: Names[dict[str, Any]] = Names()
        self._armor: dict[str, str] | str = {}
        self._counters: dict[str, int] = {}

    def sheet(self, block: _Piece) -> dict[str, Any]:
        labels = list(_LABEL.finditer(_masked(block.text)))
        starts = [*(label.start() for label in labels), len(block.text)]
        self._read_stats(block.cut(0, starts[0]))
        for label, end in zip(labels, starts[1:], strict=True):
            whole, content = block.cut(label.start(), end), block.cut(label.end(), end)
            if label["gear"]:
                self._gear += [(item, label["gear"].lower()) for item in _parts(content)]
            elif label["skills"]:
                self._read_stats(content)
            elif label["points"]:
                self._read_points(label["points"], whole, content)
            else:
                self._read_prose(whole)
        # Last, since a weapon's skill depends on the skills, and a specialization on the weapons.
        for item, under in self._gear:
            self._read_item(item, under)
        self._place_specializations()
        usual = self._ruleset.options["attributes"] if self._usual_attribute else ()
        sheet = {
            "attributes": dict.fromkeys(usual, self._usual_attribute) | self._attributes,
            "skills": dict(self._skills),
            "weapons": [each if len(each) > 1 else each["name"] for each in self._weapons.values()],
            "armor": self._armor,
            "fate_points": self._counters.pop("fate_points", None),
            "counters": self._counters,
        }
        return {key: value for key, value in sheet.items() if value}

    def _leave_out(self, piece: _Piece, why: str = "") -> None:
        if text := piece.flat:
            shown = text if len(text) <= 80 else f"{text[:77]}..."
            self._warn(piece.line, f"left out of {self._name}: {shown}{why and f' ({why})'}")

    def _read_prose(self, section: _Piece) -> None:
        """It ends at a line that starts with an attribute."""
        for line in re.finditer(rf"\n([^\W\d]+)\.?:? ?{_CODE}", section.text):
            if (attribute := _attribute(self._ruleset, line[1])) and attribute not in self._attributes:
                self._leave_out(section.cut(0, line.start()))
                self._read_stats(section.cut(line.start()))
                return
        self._leave_out(section)

    def _read_points(self, label: str, whole: _Piece, content: _Piece) -> None:
        number = re.match(r"\d{1,9}(?=$|\n|[.,;]\s)", content.text)
        name = {"cp": "character points"}.get(label.lower(), label)
        counter = self._known_counters.spelling(name) or self._known_counters.spelling(f"{name}s")
        end = number.end() if number else len(content.text.partition("\n")[0])
        if number and counter:
            self._counters[counter] = int(number[0])
        else:
            self._leave_out(whole.cut(0, len(whole.text) - len(content.text) + end))
        self._read_stats(content.cut(end))

    def _read_stats(self, section: _Piece) -> None:
        if every := _ALL_STATS.search(section.text):
            self._usual_attribute = _code(every[1])
            self._read_stats(section.cut(0, every.start()))
            section = section.cut(every.end())
        for part in _parts(section):
            if not _STAT.search(_masked(part.text)):
                self._read_unlabelled(part)
                continue
            start, last = 0, ""
            for code in _STAT.finditer(_masked(part.text)):
                start += self._read_bracket(part.cut(start, code.start()), last, part.text[start:])
                last = self._read_stat(part.cut(start, code.start()), code[0], part.cut(start, code.end()))
                start = code.end()
            start += self._read_bracket(part.cut(start), last, part.text[start:])
            self._leave_out(part.cut(start))

    def _read_unlabelled(self, part: _Piece) -> None:
        """`dodge (4D)` is a skill, and `blaster rifle (5D)` a weapon."""
        stat = re.fullmatch(rf"(.+?) ?\(({_CODE})\)", part.flat)
        if stat and (
            _attribute(self._ruleset, stat[1])
            or (stat[1] in self._known_skills and stat[1] not in self._skills and stat[1] not in self._ruleset.weapons)
        ):
            self._read_stat(_Piece(part.line, stat[1]), stat[2], part)
        else:
            self._gear.append((part, ""))

    def _read_bracket(self, piece: _Piece, owner: str, rest: str) -> int:
        """Brackets after a die code hold an attribute's skills, or a skill's specializations. Returns their length."""
        bracket = re.match(r"\s?\(([^()]{2,})\)", rest)
        if not bracket or not owner:
            return 0
        for part in _parts(_Piece(piece.line, bracket[1])):
            if stat := re.fullmatch(rf"(.+?):? ({_CODE})", part.flat):
                name = stat[1] if owner in self._attributes else f"{owner}: {stat[1]}"
                self._read_stat(_Piece(part.line, name), stat[2], part)
            else:
                self._leave_out(part)
        return bracket.end()

    def _read_stat(self, written: _Piece, code: str, whole: _Piece) -> str:
        """Returns the name that it was read under."""
        name, code = re.sub(r"^and ", "", written.flat).strip("- "), _code(code)
        if not re.search(r"[^\W\d]{2}", name) or len(name.split()) > _LONGEST_NAME:
            self._leave_out(whole)
            return ""
        if attribute := _attribute(self._ruleset, name):
            if self._attributes.setdefault(attribute, code) != code:
                self._leave_out(whole, f"it has {attribute} already")
            return attribute
        if special := _SPECIALIZATION.fullmatch(name):
            self._specializations.append((special[1] or "", special[2] or special[3] or special[4], code, whole))
            return special[1] or ""
        if name.isupper() and name not in self._known_skills:
            self._warn(whole.line, f"{name} is no attribute in these rules, so {self._name} has it as a skill")
        return self._add_skill(self._known_skills.spelling(name) or capwords(name), code, whole)

    def _add_skill(self, name: str, code: str, whole: _Piece) -> str:
        if self._skills.setdefault(name, code) != code:
            self._leave_out(whole, f"it has {name} already")
        # The books have a parry for each way of fighting, and the rules may have only one.
        last = self._known_skills.spelling(name.split()[-1])
        if last and last.lower() == "parry" and name not in self._known_skills:
            self._warn(whole.line, f"these rules defend with {last}; rename {self._name}'s {name} to have it used")
        return name

    def _place_specializations(self) -> None:
        """A skill under a weapon's own name is used for that weapon, which is what a specialization does."""
        for skill, narrow, code, whole in self._specializations:
            spellings = (_words(narrow), _words(f"{skill} {narrow}"))
            weapons = [name for name in (*self._weapons, *self._ruleset.weapons) if _words(name) in spellings]
            self._add_skill(weapons[0] if weapons else capwords(f"{skill}: {narrow}" if skill else narrow), code, whole)

    def _read_item(self, item: _Piece, label: str) -> None:
        is_armor = label.startswith("armo")
        text = re.sub(r"(?i)^(?:and )?(?:an? )?", "", item.flat).replace("[", "(").replace("]", ")")
        quantity = re.match(r"(?i)(?:\d+ ?x?|two|three|four|five|six) (?=[^\W\d])", text)
        text = text[quantity.end() :] if quantity else text
        match = _ITEM.fullmatch(text) if len(text) < 500 else None
        name, inside = (match[1], match[2] or match[3] or match[4] or "") if match else (text, "")
        if is_armor and _PROTECTION.fullmatch(text):
            name, inside = "armor", text
        details = [each.strip(" .") for each in re.split(r"[,;]| and (?=\+)", inside) if each.strip()]
        unused = self._read_armor(name, details, is_armor)
        unused = self._read_weapon(name, details, bool(label)) if unused is None else unused
        if unused is None:
            self._leave_out(item)
        elif unused := [*([f"that there are {quantity[0].strip()}"] if quantity else []), *unused]:
            self._leave_out(_Piece(item.line, f"{name}: {'; '.join(unused)}"))

    def _read_armor(self, name: str, details: list[str], is_armor: bool) -> list[str] | None:
        """The details that were not used, or None if this is no armor. Only one is worn."""
        by_type: dict[str, str] = {}
        unused = []
        is_armor = is_armor or bool(_ARMOR_NAME.search(name))
        for detail in details:
            match = _PROTECTION.fullmatch(detail)
            types = re.findall(r"physical|energy", detail.lower())
            # `4D energy` may be a weapon's damage, and `+1D` a tool's bonus; a bare 2 could be dice or pips.
            is_a_bonus = bool(match and "+" in detail[: match.start("code")])
            if match and ((is_a_bonus and types) or (is_armor and (is_a_bonus or "D" in match["code"].upper()))):
                by_type |= dict.fromkeys(types or [""], _code(match["code"]))
            else:
                unused.append(detail)
        if not by_type:
            return None
        if self._armor:
            return [*details, "only the first armor counts"]
        usual = by_type.pop("", "")
        self._armor = dict.fromkeys(("physical", "energy") if usual else (), usual) | by_type if by_type else usual
        return unused

    def _read_weapon(self, name: str, details: list[str], is_gear: bool) -> list[str] | None:
        """The details that were not used, or None if this is no weapon."""
        known = next((each for each in self._ruleset.weapons.values() if _words(each.name) == _words(name)), None)
        weapon: dict[str, Any] = {"name": known.name if known else capwords(name)}
        unused, base = [], None
        for detail in details:
            match = None if "damage" in weapon else _DAMAGE.fullmatch(detail)
            if match and (match["code"] or (base := _attribute(self._ruleset, match["base"]))):
                plus = match["plus"] and f" + {_code(match['plus']).removeprefix('0D+')}"
                weapon["damage"] = f"attacker.attributes.{base}{plus or ''}" if base else _code(match["code"])
                weapon |= {"type": match["type"].lower()} if match["type"] else {}
                unused += [f"{match['further'].strip(' /')} further off"] if match["further"] else []
            else:
                unused.append(detail)
        # With dice that were not understood, such as a stun setting's, the ruleset's damage would be a guess.
        if "damage" not in weapon and (not known or re.search(_CODE, " ".join(details))):
            return None
        model = known or self._similar_weapon(name, uses_strength=bool(base))
        if weapon["name"] in self._weapons or not (model or is_gear):
            return None
        if model and not known:
            for key in (key for key in ("type", "defended_by", "area") if key in model.fields):
                weapon.setdefault(key, model.fields[key])
        if (skill := self._skill_for(name, model)) and not (known and known.skill == skill):
            weapon["skill"] = skill
        self._weapons[weapon["name"]] = weapon
        return unused

    def _similar_weapon(self, name: str, uses_strength: bool) -> Weapon | None:
        """A heavy blaster pistol is used as a Blaster Pistol is, and a cargo hook as a Knife."""
        words, weapons = set(_words(name)), self._ruleset.weapons.values()
        by_strength = [each for each in weapons if "attributes" in str(each.fields.get("damage"))]
        pool = by_strength if uses_strength else [each for each in weapons if each not in by_strength]
        alike = [each for each in pool if words >= set(_words(each.name))]
        alike += [each for each in pool if words >= set(_words(each.skill))]
        return next(iter(alike or (pool if uses_strength else ())), None)

    def _skill_for(self, name: str, model: Weapon | None) -> str | None:
        """The sheet's own name for it: the books have Melee Combat where the rules have Melee."""
        if model and model.skill in self._skills:
            return model.skill
        attacks = [skill for skill in self._skills if "parry" not in _words(skill)]
        named = [skill for skill in attacks if set(_words(skill)) <= set(_words(name))]
        longer = [skill for skill in attacks if model and _words(skill)[:1] == _words(model.skill)]
        return next(iter(named or longer), model.skill if model else None)
