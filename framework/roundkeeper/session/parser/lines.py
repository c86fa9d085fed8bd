"""What kind of line this is: one that opens with a name, one of the GM's steps, or a command to the table."""

from __future__ import annotations

import re

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing, plain_characters, unknown
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.rulings import changes_in_words
from roundkeeper.files.fights.step_words import value_in_words
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.model.located import as_list
from roundkeeper.session.parser import step_forms
from roundkeeper.session.parser.names import known_names, take_names
from roundkeeper.session.parser.readings import Readings
from roundkeeper.session.parser.words import Word, Words, choosing

COMMANDS = ("auto", "export", "help", "log", "odds", "quit", "redo", "roll", "save", "sheet", "status", "undo", "why")

# These must be typed in full, so that `dr` or `ne` is free to be the start of a name.
COMMANDS_IN_FULL = ("amend", "bring", "drop", "history", "keep", "next")
_OPENERS = step_forms.OPENERS | choosing(COMMANDS) | {"?": "help", "exit": "quit", "show": "sheet", "next": "status"}
_HINTS = {
    "note": "say what to note, as in `note the bridge burns`",
    "secret": "say what to note, as in `secret the floor is a trap`",
    **dict.fromkeys(("surprise", "surprised"), "surprise opens a round: type `start surprised SIDE`"),
    "cancel": "no question is open; `undo` takes back the last line",
}
_WITH_FREE_TEXT = re.compile(r"(note|secret|amend):?\s+(.+)", re.IGNORECASE | re.DOTALL)


def understand(engine: Engine, line: str) -> list[tuple[StepData | str, Words]]:
    """Each complete reading of the line, with the words that a command has left. Names in full win over guesses."""
    if found := _WITH_FREE_TEXT.fullmatch(line):
        opener, text = found[1].lower(), found[2]
        if (opener == "amend" or "note" in gm_verbs_of(engine.rules)) and not _opens_with_a_name(engine, line):
            step = {"do": "note", "text": text} | ({"secret": True} if opener == "secret" else {})
            return [("amend" if opener == "amend" else step, Words([Word(text)]))]
    complete: list[tuple[StepData | str, Words]] = []
    failures: list[RoundkeeperError] = []
    # `hide Hide Hunter` begins as "Hide hides" would, and is an opener only because that leads nowhere.
    for names_first in (True, False):
        for readings in () if complete else Readings():
            try:
                words = Words.of(plain_characters(line), known_names(engine), readings)
                meaning = read_line(engine, words, names_first)
            except RoundkeeperError as error:
                failures.append(error)
            else:
                complete += [] if any(meaning == other for other, _ in complete) else [(meaning, words)]
    if not complete:
        raise failures[0]
    if len(complete) > 1:
        complete = [each for each in complete if _is_whole(engine, each[0])] or complete[:1]
    fewest = min(words.guesses for _, words in complete)
    return [(meaning, words) for meaning, words in complete if words.guesses == fewest]


def _opens_with_a_name(engine: Engine, line: str) -> bool:
    """Whether a name, or the start of one, and then a verb in full open the line."""
    try:
        words = Words.of(plain_characters(line), known_names(engine))
        return bool(
            words.match(known_names(engine)) and words.match(step_forms.verbs_after_a_name(engine), exactly=True)
        )
    except RoundkeeperError:
        return False


def _is_whole(engine: Engine, meaning: StepData | str) -> bool:
    if isinstance(meaning, str):
        return True
    try:
        engine.setup.reader.step({key: meaning[key] for key in meaning if key != "modify"}, engine.lineup.names)
    except RoundkeeperError:
        return False
    return True


def reading_in_words(meaning: StepData | str) -> str:
    """A reading, told apart from the others by how it names people."""
    if isinstance(meaning, str):
        return meaning
    parts = []
    for key, value in meaning.items():
        if key in ("by", "who", "target"):
            names = listing((f"'{name}'" for name in as_list(value)), "and")
            parts.append(f"at {names}" if key == "target" else names)
        elif key == "label":
            parts.append("as a plain label")
        elif key == "sheet":
            parts.append(changes_in_words(value))
        elif key == "then":
            parts.append(value_in_words(value))
        elif key != "do" or value != "gm":
            parts.append(str(value) if key == "do" else value_in_words({key: value}))
    return ", ".join(parts)


def read_line(engine: Engine, words: Words, names_first: bool = True) -> StepData | str:
    """A step, or the name of a command with its arguments left in `words`."""
    first = words.first.lower()
    may_open = first in _openers_in_full(engine) and (names_first or first not in COMMANDS_IN_FULL)
    if may_open and not (names_first and _opens_with_a_name(engine, words.copy().rest())):
        words.take()
        if first in COMMANDS_IN_FULL:
            return first
        return step_forms.after_opener(engine, first, words)
    if names := _subjects(engine, words):
        return step_forms.after_names(engine, names, words)
    if opener := words.match(_OPENERS):
        return opener if opener in COMMANDS else step_forms.after_opener(engine, opener, words)
    if first in _HINTS:
        raise RoundkeeperError(_HINTS[first])
    if verb := words.copy().match(choosing(engine.rules.actions)):
        example = (engine.fight.next or engine.lineup.everyone[0]).name
        raise RoundkeeperError(f"say first who does it, as in `{example} {verb.replace('_', ' ')} ...`")
    known = [*known_names(engine), *_OPENERS, *all_openers(engine)]
    raise RoundkeeperError(unknown("name or command", words.misspelt(known), known, "`help` lists what can be typed"))


def _openers_in_full(engine: Engine) -> list[str]:
    ours = gm_verbs_of(engine.rules)
    # An action of the ruleset's hides a command for the party's file.
    commands = [each for each in COMMANDS_IN_FULL if each not in ("bring", "keep") or each not in engine.rules.actions]
    return [*commands, *(verb for verb in step_forms.OPENERS_IN_FULL if verb in ours)]


def all_openers(engine: Engine) -> list[str]:
    """Every word that a line can start with, but for names."""
    notes = ("note", "secret") if "note" in gm_verbs_of(engine.rules) else ()
    return [*COMMANDS, *(name for name in step_forms.OPENERS if " " not in name), *_openers_in_full(engine), *notes]


def _subjects(engine: Engine, words: Words) -> list[str]:
    """The names that open the line. Where its first word could be a command too, a verb must follow them."""
    ahead, could_be_a_command = words.copy(), any(opener.startswith(words.first.lower()) for opener in _OPENERS)
    is_a_name = words.copy().match(known_names(engine), exactly=True)
    if not is_a_name and (words.first.lower() in _OPENERS or (could_be_a_command and len(words.left) == 1)):
        return []
    names = take_names(engine, ahead)
    verbs = step_forms.verbs_after_a_name(engine)
    has_a_verb = bool(ahead) and any(form.startswith(ahead.first.lower()) for form in verbs)
    if could_be_a_command and not has_a_verb and (words.first.lower() in _OPENERS or not is_a_name):
        return []
    words.go_to(ahead)
    return names
