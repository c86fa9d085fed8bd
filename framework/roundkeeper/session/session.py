"""A table with no screen, for the terminal, the browser and anybody's chat bot."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple, Self

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.locks import one_call_at_a_time
from roundkeeper.common.names import unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Encounter, setup_of
from roundkeeper.engine.fight import Fight, fight_of
from roundkeeper.engine.inputs.command import StepData, given_step
from roundkeeper.engine.inputs.kept import Throws
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.loading import load_setup
from roundkeeper.files.sources import Given
from roundkeeper.session import autoplay, commands, completion, help, opening, rulings
from roundkeeper.session.campaign import party
from roundkeeper.session.deciding.preferences import Preferences
from roundkeeper.session.deciding.preview import preview_of
from roundkeeper.session.deciding.round_opening import why_a_player_waits
from roundkeeper.session.game import Exchange, Game, RealDice, Task
from roundkeeper.session.output import exports
from roundkeeper.session.parser.sheet_words import SheetWords
from roundkeeper.session.past import amending
from roundkeeper.session.past.old_lines import OldLine, laid_open
from roundkeeper.session.questions import Question
from roundkeeper.session.replies import Reply, warning
from roundkeeper.session.screens import options, views
from roundkeeper.session.screens.menus import Menus, menus_of
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.session.screens.sheet_in_words import SheetSection, sheet_in_words
from roundkeeper.session.screens.view_types import ActionOption, OpeningView, Preview, View
from roundkeeper.session.steps import take_step


class HistoryLine(NamedTuple):
    """A line that changed the fight. Its dice are by `NAME.purpose`: those that people `typed`, and the machine's."""

    number: int
    line: str
    typed: dict[str, Throws]
    rolled: dict[str, Throws]


@one_call_at_a_time
class Session:
    """A game at a table with no screen. It is made by `start` or `open`.

    It prints nothing, never waits, and may be called from any thread.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lock = RLock()
        self._is_closed = False

    @classmethod
    def start(
        cls,
        encounter: Encounter | Given,
        *,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
        real_dice: Iterable[str] = (),
        explain: bool = False,
    ) -> Self:
        """A new game, with the encounter's script played. `save` is a new file, written after every step."""
        setup = setup_of(encounter) if isinstance(encounter, Encounter) else load_setup(encounter)
        return cls(opening.new_game(setup, seed=seed, save=save, real_dice=real_dice, explain=explain))

    @classmethod
    def open(
        cls,
        path: str | os.PathLike[str],
        *,
        rules: Iterable[Given] = (),
        plugins: Iterable[object] = (),
        real_dice: Iterable[str] = (),
        explain: bool = False,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
        save_in: str | os.PathLike[str] | None = None,
    ) -> Self:
        """Go on with a saved game, and go on saving it there, or begin an encounter. `rules` are further layers.

        `save` is a new file to save in. With `save_in`, a game that has no file gets one in that folder.
        """
        game = opening.open_game(
            path,
            rules=rules,
            plugins=plugins,
            seed=seed,
            save=save,
            save_in=save_in,
            real_dice=real_dice,
            explain=explain,
        )
        return cls(game)

    def do(self, verb: str, /, **keys: Any) -> Reply:
        """Take one step, with the keys of a script (`with_` for `with`)."""
        step = given_step(verb, keys)
        return self._run(lambda exchange: take_step(exchange, step))

    def do_choosing(self, chosen: Mapping[str, bool], verb: str, /, **keys: Any) -> Reply:
        """Take a step whose actor has taken or left the `rules` of its `preview`. It needs `preferences`."""
        step = given_step(verb, keys)
        return self._run(lambda exchange: take_step(exchange, step, chosen=chosen))

    def preview(self, step: Mapping[str, Any], chosen: Mapping[str, bool], viewer: str = "gm") -> Preview:
        """What a step would roll, and the optional rules that can be settled beforehand. Nothing changes."""
        engine, preferences = self._game.engine, self._game.preferences or Preferences((), {})
        return preview_of(engine, dict(step), chosen, preferences, Knowledge.if_players(engine, viewer))

    @property
    def preferences(self) -> Preferences | None:
        """How the table wants its choices put to it. Change its `deciders` only while no question is open."""
        return self._game.preferences

    @preferences.setter
    def preferences(self, preferences: Preferences | None) -> None:
        self._game.preferences = preferences

    def opening(self, viewer: str = "gm") -> list[OpeningView]:
        """Those who have yet to answer the question that this round opens with, at a table with deciders."""
        return views.opening_of(self._game, viewer)

    def answer_opening(self, name: str, answer: str) -> Reply:
        return self._run(partial(autoplay.answer_the_opening, name=name, answer=answer))

    def finish_opening(self) -> Reply:
        """Let tactics answer for all who have not."""
        return self._run(autoplay.finish_the_opening)

    def why_players_wait(self, verb: str) -> str | None:
        """Why a player may not take this action yet, whatever the rules say: it is for the GM to open a round."""
        if verb not in (actions := self._game.engine.rules.actions):
            raise Refused(unknown("action", verb, actions))
        return why_a_player_waits(self._game, actions[verb].timing)

    def line(self, text: str) -> Reply:
        """Carry out a line as it is typed at the table."""
        return self._run(partial(commands.carry_out_line, line=text))

    def auto(self, *names: str | Combatant) -> Reply:
        """Let these combatants or sides, or "all", follow their tactics. With no name: whoever is next, once."""
        given = [name.name if isinstance(name, Combatant) else str(name) for name in names]

        def play(exchange: Exchange) -> None:
            groups = autoplay.groups_of(exchange.game.engine)
            if wrong := [name for name in given if name not in groups]:
                raise Refused(unknown("combatant or side", wrong[0], groups))
            chosen = [combatant for name in given for combatant in groups[name]] if names else None
            autoplay.play(exchange, chosen, f"auto {', '.join(given)}".strip())

        return self._run(play)

    def give(self, name: str, what: str, rounds: int | None = None) -> Reply:
        """Give someone a condition, or a state such as "unconscious". Any other word becomes a plain label."""
        return self._rule(lambda engine: rulings.giving(engine, what, rounds) | {"who": [name]})

    def change_health(self, name: str, amount: str | int, *, heals: bool = False) -> Reply:
        """Deal damage or heal, by an amount as it is typed: "5", "2d4", or with a damage type "8 fire"."""
        kind = "heal" if heals else "damage"
        return self._rule(lambda engine: rulings.damage_or_healing(engine, kind, str(amount)) | {"who": name})

    def give_weapon(self, name: str, weapon: str) -> Reply:
        """Add one of the ruleset's weapons to someone's sheet."""
        return self._rule(lambda engine: rulings.arming(engine, name, weapon) | {"who": [name]})

    def change_sheet(self, name: str, parts: Mapping[str, str | int]) -> Reply:
        """Change parts of someone's sheet, named and filled in as a person would, such as {"Melee": "6"}."""

        def step(engine: Engine) -> StepData:
            changes = SheetWords(engine, engine.fight[name].sheet.fields).from_a_form(parts)
            return rulings.setting(engine, [name], changes)

        return self._rule(step)

    def rename(self, name: str, to: str) -> Reply:
        return self._rule(lambda engine: rulings.renaming(engine, name, to))

    def join(
        self,
        side: str,
        *,
        like: str | None = None,
        name: str | None = None,
        count: int = 1,
        parts: Mapping[str, str | int] | None = None,
        hidden: bool = False,
        at: str | None = None,
    ) -> Reply:
        """Bring in newcomers who are `like` one of the menus' `creatures`, or are made up from a name and `parts`.

        On a map they come in `at` that zone, or else where their side began.
        """

        def step(engine: Engine) -> StepData:
            changes = SheetWords(engine, {}).from_a_form(parts or {}) | ({"hidden": True} if hidden else {})
            joining = rulings.joining(engine, side, like, name, None if count == 1 else count, changes)
            return joining | ({"at": at} if at else {})

        return self._rule(step)

    def go_on(self, encounter: str | None = None) -> Reply:
        """Take the party as it is now to that encounter's file, or else to the adventure's next fight."""
        return self._run(partial(commands.go_on, reference=encounter))

    def party(self) -> party.PartyStatus:
        """The party's file, and for each hero what has changed at the table or in the file."""
        return party.status(self._game)

    def keep(self, path: str | os.PathLike[str] | None = None) -> Reply:
        """Write what has become of the party into its file, or into a new file that is the party's from now on."""
        return self._run(partial(party.keep, path=Path(path) if path else None))

    def take_back_keep(self) -> Reply:
        """Put the party's file back as it was before the latest `keep`, unless it has been edited since."""
        return self._run(party.take_back)

    def bring_in(self, name: str, at: str | None = None) -> Reply:
        """Bring in a hero of the party's file who is not in this fight."""
        return self._run(partial(party.bring_in, name=name, at=at))

    def undo(self) -> Reply:
        return self._run(partial(commands.travel, command="undo"))

    def redo(self) -> Reply:
        return self._run(partial(commands.travel, command="redo"))

    def amend(self, number: int, line: str | Mapping[str, Any], *, step: int | None = None) -> Reply:
        """Put another line, or a step with a script's keys, in place of an old one, and play the later ones again.

        `step` counts from 1, and picks one step of a line that has several, such as `auto`. A step keeps the old dice
        that it does not give, and an empty list of dice has those thrown anew.
        """
        new = commands.typed_replacement(line) if isinstance(line, str) else commands.step_replacement(line)
        return self._run(partial(amending.amend, number=number, step=step, new=new))

    def drop(self, number: int, *, step: int | None = None) -> Reply:
        """The same, with nothing in its place."""
        return self._run(partial(amending.amend, number=number, step=step, new=None))

    def add_rules(self, *layers: Given) -> Reply:
        """Switch house rules on, for this fight and those that follow. `undo` takes that back like any line."""
        return self._run(partial(commands.switch_on, layers=layers))

    @property
    def question(self) -> Question | None:
        return self._game.question

    def answer(self, text: str | int | bool) -> Reply:
        """An answer that will not do raises `Refused`, and leaves the question open."""
        return self._in_use().answer(("yes" if text else "no") if isinstance(text, bool) else str(text).strip())

    def go_back(self) -> Reply:
        """Take back the last answer, and be asked that question again. It is refused once dice have been thrown."""
        return self._in_use().go_back()

    def cancel(self) -> Reply:
        """Give up the step whose question is open."""
        return self._in_use().cancel()

    @property
    def fight(self) -> Fight:
        """To read. It is changed only through the session."""
        return fight_of(self._game.engine)

    @property
    def history(self) -> Sequence[HistoryLine]:
        lines = enumerate(self._game.history.done, 1)
        return [HistoryLine(number, line.text, *line.dice_by_origin()) for number, line in lines]

    def explain(self, number: int) -> OldLine:
        """One line of the history, step by step, with every term and die behind it."""
        return laid_open(self._game.engine, amending.line_at(self._game.history.done, number))

    @property
    def version(self) -> object:
        """A value that differs from the last whenever a line has been played, changed or taken back."""
        return self._game.history.mark

    @property
    def path(self) -> Path | None:
        """The file that the game is saved in, if it has one."""
        return self._game.file.path if self._game.file else None

    @property
    def is_saved(self) -> bool:
        """False while the game's file lacks some steps, because it could not be written."""
        return self._game.file is None or self._game.file.up_to_date

    @property
    def warnings(self) -> list[Finding]:
        """What was found in the files of this fight."""
        return list(self._game.history.opening.warnings)

    @property
    def added_rules(self) -> list[Given]:
        """The layers that were given beside the encounter, which go on to the next one too."""
        return list(self._game.history.added_rules)

    @property
    def real_dice(self) -> list[str]:
        """The names of those who throw real dice. Set it to sides and names, or "all", from the next step on."""
        return [each.name for each in self._game.engine.lineup.everyone if self._game.real_dice.includes(each)]

    @real_dice.setter
    def real_dice(self, names: Iterable[str]) -> None:
        self._game.real_dice = RealDice(self._game.engine, names)

    def send_odds_to(self, work_out: Callable[[int], None]) -> None:
        """Have the line `odds` call this with its number of fights, for a screen that works them out meanwhile."""
        self._game.order_odds = work_out

    def from_here(self) -> Encounter:
        """The fight as it stands, to be simulated."""
        return Encounter(self._game.history.from_here())

    def export(self, what: str) -> str:
        """The text of the "log", the "players' log", an "example", or a side's sheets by the side's name."""
        return exports.text_of(self._game.history, what)

    def help(self) -> Reply:
        """What can be typed in this game."""
        return Reply("help", lines=[Line(tone, 0, text) for text, tone in help.overview(self._game.engine)])

    def menus(self) -> Menus:
        """The names that a screen can offer for the GM's rulings."""
        return menus_of(self._game.engine)

    def sheet(self, name: str) -> list[SheetSection]:
        """Someone's sheet as it is now, in words."""
        return sheet_in_words(self._game.engine, self._game.engine.fight[name])

    def options(self, name: str, viewer: str = "gm") -> dict[str, ActionOption]:
        """Each of this combatant's actions by verb: what it takes, and whom and what it may be used on, or why not."""
        engine, players = self._game.engine, Knowledge.if_players(self._game.engine, viewer)
        waits = partial(why_a_player_waits, self._game) if players and self._game.preferences else None
        return options.options_of(engine, engine.fight[name], players, waits)

    def reason_for_players(self, error: RoundkeeperError) -> str:
        """What a player may be told of why their step or answer was not taken."""
        return Knowledge.now(self._game.engine).reason(error)

    def view(self, viewer: str = "gm", *, latest: int | None = None) -> View:
        """Plain JSON for a screen. `latest` keeps its log to so many lines of the history that the viewer sees."""
        return views.view_of(self._game, viewer, latest)

    def completions(self, text: str) -> tuple[int, list[str]]:
        """How a line that is being typed could go on: where in it the choices start, and what they are."""
        return completion.completions(self._game.engine, text)

    def save(self, *, anywhere: bool = False) -> Reply:
        """Write the game's file now. With `anywhere`, the game moves to another folder if its own will not take it."""
        news = self._in_use().save()
        return self._game.save_anywhere() if anywhere and news and not self.is_saved else warning(news)

    def close(self) -> Reply:
        """Make sure that the game is saved, and let go of its file. The reply has what the GM must be told."""
        was_closed, self._is_closed = self._is_closed, True
        return Reply() if was_closed else self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def _rule(self, step: Callable[[Engine], StepData]) -> Reply:
        return self._run(lambda exchange: take_step(exchange, step(exchange.game.engine), is_short_form=True))

    def _run(self, task: Task) -> Reply:
        return self._in_use().run(task)

    def _in_use(self) -> Game:
        if self._is_closed:
            raise Refused("this session is closed")
        return self._game
