"""One sitting at the table: each typed line is carried out, saved, and only then answered."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from roundkeeper.analysis import sentences
from roundkeeper.analysis.simulation import simulate
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import plain_characters
from roundkeeper.common.terminal import say, show
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.files.saves import StepData
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.entry import Findings
from roundkeeper.session import autoplay, export_files, exports, help
from roundkeeper.session.history import Game
from roundkeeper.session.parser import short_forms
from roundkeeper.session.parser.lines import COMMANDS, read_line
from roundkeeper.session.parser.modifiers import MAIN_ROLL
from roundkeeper.session.parser.names import known_names
from roundkeeper.session.parser.throws import HOW, how_it_was_read
from roundkeeper.session.parser.words import Words
from roundkeeper.session.questions import Questions, answer, yes_or_no
from roundkeeper.session.save_file import SaveFile
from roundkeeper.table import interrupts
from roundkeeper.table.status import status_table, where_it_stands

_LONGEST_LINE = 2_000
_ODDS_FIGHTS = 1_000


class Sitting:
    def __init__(
        self, game: Game, file: SaveFile, ask: Callable[[str], str], real: Container[str] = (), explain: bool = False
    ) -> None:
        """`ask` puts a question and gives the answer. `real` are the sides that roll real dice."""
        self.game = game
        self.file = file
        self.is_over = False
        self._put = ask
        self._real = real
        self._explain = explain
        self._line = ""
        # Replies to steps that have been taken and not yet saved.
        self._unsaid: list[Line] | None = None

    @property
    def fight(self) -> Fight:
        return self.game.fight

    def answer_line(self, line: str) -> None:
        line = self._line = line.strip()
        if not line or line.startswith("#"):
            return
        steps = self.fight._steps
        try:
            if len(line) > _LONGEST_LINE:
                raise RoundkeeperError(f"this line is past the limit of {_LONGEST_LINE:,} characters")
            self._carry_out(line)
        except (KeyboardInterrupt, EOFError):
            say("Cancelled." if steps == self.fight._steps else "Stopped. What is shown above stands.", "warning")
        except Refused as refusal:
            say(f"Refused: {refusal.message.rstrip('.')}.", "warning")
        except RoundkeeperError as error:
            say(str(error), "error")

    def save(self) -> None:
        if news := self.file.write(self.game.saved_text()):
            say(news, "warning")

    def show_status(self) -> None:
        show(status_table(self.fight, shutil.get_terminal_size().columns))
        say(where_it_stands(self.fight), "quiet")

    def _carry_out(self, line: str) -> None:
        if self._is_a_script_step():
            findings = Findings()
            step = read_text(line.removeprefix("- "), "typed line", findings).value
            findings.raise_errors()
            self._step(step)
            return
        words = Words.of(plain_characters(line))
        meaning = read_line(self.fight, words)
        if isinstance(meaning, str):
            getattr(self, f"_do_{meaning}")(words)
        else:
            self._step(meaning)

    def _is_a_script_step(self) -> bool:
        return self._line.startswith(("{", "- {"))

    def _step(self, step: dict[str, Any]) -> None:
        if isinstance(step.get("modify"), dict) and MAIN_ROLL in step["modify"]:
            roll, amount = self._main_roll(step), step["modify"].pop(MAIN_ROLL)
            step["modify"][roll] = f"{amount}+{step['modify'][roll]}" if roll in step["modify"] else amount
        was_in_round = self.fight.in_round
        try:
            self._take(step)
        except Refused as refusal:
            if "by" in step and not step.get("force") and self.game.rehearse({**step, "force": True}) is not None:
                opening = "" if was_in_round else "`start` rolls initiative first; "
                refusal.message = f"{refusal.message.rstrip('.')} ({opening}add `force` to overrule)"
            raise
        except RoundkeeperError as error:
            if error.message.startswith("dice for") and not self._is_a_script_step():
                error.message += f" ({HOW})"
            raise
        self._show_where(changed_round=step.get("do") in ("start_round", "end_round"))

    def _main_roll(self, step: dict[str, Any]) -> str:
        """The roll that a bare `+2` is for. Only trying a plugin's verb can tell what it rolls."""
        if step["do"] in ("attack", "check"):
            return str(step["do"])
        plain_step = {key: value for key, value in step.items() if key != "modify"}
        rolls = self.game.rehearse(plain_step)
        own = [
            roll.purpose for roll in rolls or () if roll.roller.name == step.get("by") and roll.purpose != "initiative"
        ]
        if not own and rolls is not None:
            raise RoundkeeperError("say which roll the modifier is for, as in Ayla.initiative+2")
        # A step that would fail is let through, to be refused in its own words.
        return own[0] if own else "check"

    def _ask(self, question: str) -> str:
        with interrupts.allowed():
            return self._put(question)

    def _take(self, step: StepData, automatic: Container[str] = (), same_line: bool = False, last: bool = True) -> None:
        """Unless it is the `last` of a batch, saving and the reply wait for `_reply`."""
        questions = Questions(self.fight, self._ask, self._real, automatic)
        with interrupts.held():
            events = self.game.take(step, questions, same_line)
            typed = {} if self._is_a_script_step() else step
            remarks = [Line("quiet", 0, remark) for remark in how_it_was_read(self.fight, typed, questions.answered)]
            self._owe(*remarks, *narrate(events, self._explain))
            if last:
                self._reply()

    def _owe(self, *lines: Line) -> None:
        self._unsaid = self._unsaid or []
        self._unsaid += lines

    def _reply(self) -> None:
        with interrupts.held():
            lines, self._unsaid = self._unsaid, None
            if lines is not None:
                self.save()
                self._tell(lines)

    def _tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            say(str(line), line.tone)

    def _show_where(self, changed_round: bool) -> None:
        if changed_round:
            self.show_status()
        else:
            say(where_it_stands(self.fight), "quiet")

    def _do_auto(self, words: Words) -> None:
        fight = self.fight
        groups: dict[str, tuple[str, ...]] = {"all": tuple(each.name for each in fight.combatants)}
        groups |= {
            side: tuple(each.name for each in fight.combatants if each.side == side) for side in fight._roster.side_size
        }
        groups |= {each.name: (each.name,) for each in fight.combatants}
        names: list[str] | None = [] if words else None
        while names is not None and words:
            if not words.skip(",", "and"):
                names += groups[words.name("combatant or side", groups)]
        moves = len(self.game.moves)

        # A save takes as long as the fight is large, so a side's steps share one, unless a question may come between.
        may_ask = bool(self._real or fight.ruleset._optional)

        def take(step: StepData) -> None:
            automatic = [step.get("by", "")] if names is None else names
            self._take(step, automatic, same_line=len(self.game.moves) > moves, last=may_ask)

        try:
            autoplay.play(fight, None if names is None else [fight[name] for name in names], take)
        finally:
            self._reply()
        self._show_where(changed_round=False)

    def _do_undo(self, words: Words) -> None:
        self._travel(words, self.game.undo, "Undone")

    def _do_redo(self, words: Words) -> None:
        self._travel(words, self.game.redo, "Redone")

    def _travel(self, words: Words, one: Callable[[], Sequence[Event]], label: str) -> None:
        times = words.number()
        words.finish()
        if times is not None and times < 1:
            raise RoundkeeperError("the number of lines must be 1 or more")
        try:
            for _ in range(times or 1):
                with interrupts.held():
                    told = [line for line in narrate(one()) if line.tone != "heading"]
                    main = min(told, key=lambda line: (line.tone == "quiet", line.depth), default=None)
                    self._owe(Line("plain", 0, f"{label}: {main.text if main else 'a step.'}"))
        finally:
            self._reply()
        self._show_where(changed_round=False)

    def _do_why(self, words: Words) -> None:
        words.finish()
        end = len(self.fight.events)
        for move in reversed(self.game.moves):
            events, end = self.fight.events[move.logged : end] if move.before else (), move.logged
            if len(lines := list(narrate(events, explain=True))) > len(list(narrate(events))):
                self._tell(lines)
                return
        say("Nothing has been rolled yet.")

    def _do_odds(self, words: Words) -> None:
        fights = words.number()
        words.finish()
        if fights is not None and fights < 1:
            raise RoundkeeperError("the number of fights must be 1 or more")
        for line in sentences.summary(simulate(self.game.as_encounter(), fights or _ODDS_FIGHTS, seed=self.fight.seed)):
            say(line)

    def _do_roll(self, words: Words) -> None:
        say(str(Dice(self._typed_rest(words)).roll(rounding=self.fight.ruleset._rounding)))

    def _do_status(self, words: Words) -> None:
        words.finish()
        self.show_status()

    def _do_sheet(self, words: Words) -> None:
        combatant = self.fight[words.name("combatant", known_names(self.fight))]
        words.finish()
        with self.fight._hooks.blaming():
            say(as_yaml({combatant.name: exports.sheet_of(self.fight, combatant)}).rstrip())

    def _do_log(self, words: Words) -> None:
        words.finish()
        self._tell(self.game.lines(self._explain))

    def _do_help(self, words: Words) -> None:
        topics = [*self.fight.ruleset._actions, *COMMANDS, *(name for name in short_forms.OPENERS if " " not in name)]
        lines = list(help.about(self.fight, words.name("topic", topics))) if words else []
        for line in lines or help.overview(self.fight):
            say(*line)

    def _do_save(self, words: Words) -> None:
        path = export_files.typed_path(self._typed_rest(words), ".yaml") if words else self.file.path
        if export_files.is_same(path, self.file.path):
            self.save()
        else:
            self.file = SaveFile.started(path, self.game.saved_text())
        if self.file.up_to_date:
            say(f"Saved in {self.file.path}.")

    def _do_export(self, words: Words) -> None:
        what = export_files.what_to_export(self.fight, words)
        path = export_files.typed_path(self._typed_rest(words), ".md" if what == "log" else ".yaml")
        if export_files.is_same(path, self.file.path):
            raise Refused(f"{path} is where this game is saved; choose another name")
        if export_files.export(self.game, what, path, self._confirm):
            say(f"Wrote {path}.")

    def _do_quit(self, words: Words) -> None:
        words.finish()
        if not self.file.up_to_date:
            self.save()
        self.is_over = self.file.up_to_date or self._confirm("The last steps are not saved. Quit all the same?")

    def _confirm(self, question: str) -> bool:
        return answer(self._ask, f"{question} (y/N)", yes_or_no)

    def _typed_rest(self, words: Words) -> str:
        """The words that are left, as they were typed: a path or a formula is not to be tidied."""
        parts = list(re.finditer(r'(?:"[^"]*"|[^\s"])+', plain_characters(self._line)))
        taken = len(Words.of(plain_characters(self._line)).left) - len(words.left)
        return self._line[parts[taken].start() :] if taken < len(parts) else ""
