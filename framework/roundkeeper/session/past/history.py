"""A fight with the lines that made it. Each line knows what it changed, so `undo` and `redo` play nothing again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup, follow_or_pass_over, standing_at
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.inputs.inputs import Inputs
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.snapshot import Savepoint, Snapshot
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.lineup_changes import numbers_to_free
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.files.party.record import record_of
from roundkeeper.files.saved_games import added_rules
from roundkeeper.files.saved_games.changes import State, changed, changes_between
from roundkeeper.files.saved_games.history import Amendment, Details, PlayedLine, PlayedStep, SavedHistory
from roundkeeper.files.saved_games.reader import SavedGame, under_rules
from roundkeeper.files.saved_games.states import States
from roundkeeper.files.saved_games.writer import SaveWriter
from roundkeeper.files.sources import Given
from roundkeeper.session.past.renamings import script_at_the_table

# An amendment keeps all the lines that it replaced. Past this, the oldest go, so that the file stays within its limit.
_MOST_AMENDED_BYTES = 2 * limits.FILE_BYTES


class _Unfinished(NamedTuple):
    """What to go back to if a change of the history fails halfway."""

    savepoint: Savepoint
    states: States
    lines: SavedHistory


class Steps(list[PlayedStep]):
    """The steps of the line that is being played."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # How much of the engine's log belongs to steps that have been added.
        self.logged = 0

    def add(self, inputs: Inputs) -> Sequence[Event]:
        """Take in the step that has just been carried out, and give its events."""
        log = self._engine.kept_log
        self.append(PlayedStep(inputs.step(), inputs.kept(), log.since(self.logged)))
        self.logged = len(log)
        return self[-1].events

    def free_numbers_for(self, command: Command) -> None:
        """Before newcomers join, rename the unseen whose numbers they would skip."""
        engine = self._engine
        for old, new in numbers_to_free(engine, [] if command.expects_refusal else command.arrivals).items():
            renaming = engine.setup.reader.step({"do": "rename", "who": old, "to": new}, engine.lineup.names)
            self.add(execute.perform(engine, renaming))


class History:
    """One fight and all that has been played in it.

    `done`, `undone` and `amendments` are replaced and never changed, so that putting them back is one assignment.
    """

    def __init__(self, opening: Setup, seed: int, rules: Sequence[Given] = ()) -> None:
        """`rules` are those of the layers that were given beside the encounter, and so go on to the next one."""
        self.states = States(opening, added_rules.as_saved(rules))
        self.engine = opening.open(seed)
        self.done: Sequence[PlayedLine] = ()
        self.undone: Sequence[PlayedLine | Amendment] = ()
        # Those that `undo` can take back, each once the history is as long again as it left it.
        self.amendments: Sequence[Amendment] = ()
        # The rest of the adventure, for `next`.
        self.progress: AdventureProgress | None = None
        self.party = record_of(opening)
        # What to go back to, for each change that has begun and not ended.
        self._unfinished: list[_Unfinished] = []
        self._known_states = [self.states]
        self._writer: SaveWriter | None = None
        self._latest: tuple[object, Snapshot] | None = None
        self.engine.kept_log.earlier = lambda: [event for line in self.done for event in line.events]

    @classmethod
    def resumed(cls, saved: SavedGame) -> History:
        history = cls(saved.opening, saved.seed, saved.added_rules)
        snapshot.restore(history.engine, saved.position)
        history.done, history.undone, history.amendments = saved.history()
        history.progress, history.party = saved.progress, saved.party or history.party
        return history

    @classmethod
    def begun(
        cls,
        setup: Setup,
        seed: int,
        rules: Sequence[Given] = (),
        arrival: Sequence[Event] = (),
        seen: Sequence[Line] = (),
    ) -> History:
        """With the encounter's own script played.

        `arrival` is what befell the party on its way here, and `seen` what the players saw of that.
        """
        history = cls(setup.beginning if setup.beginning and setup.position else setup, seed, rules)
        if setup.position:
            snapshot.restore(history.engine, setup.position)
        if arrival:
            step = PlayedStep({"do": "note", "text": "On the way here"}, events=arrival)
            history.done = [PlayedLine("on the way here", Details([step], [], seen=seen))]
        follow = follow_or_pass_over if setup.is_a_later_fight else execute.follow
        for command in script_at_the_table(setup, history.engine):
            with history.playing(step_in_words(command.written) if command.verb else "") as steps:
                steps.free_numbers_for(command)
                if inputs := follow(history.engine, command):
                    steps.add(inputs)
        return history

    @property
    def opening(self) -> Setup:
        """The encounter before its first step, under the rules that are in force."""
        return self.states.opening

    @property
    def added_rules(self) -> Sequence[Given]:
        return self.states.added_rules

    @property
    def mark(self) -> tuple[object, ...]:
        """It differs from before whenever a line has been played, changed or taken back."""
        return len(self.done), self.done[-1] if self.done else None, tuple(self.amendments[-1:]), self.engine

    @property
    def is_changing(self) -> bool:
        return bool(self._unfinished)

    @property
    def is_just_amended(self) -> bool:
        return bool(self.amendments) and self.amendments[-1].length == len(self.done)

    @contextmanager
    def whole_or_nothing(self) -> Iterator[Savepoint]:
        lines = SavedHistory(self.done, self.undone, self.amendments)
        self._unfinished.append(change := _Unfinished(Savepoint(self.engine), self.states, lines))
        try:
            yield change.savepoint
        except BaseException:
            self._give_up(change)
            raise
        self._unfinished.pop()

    def settle(self) -> None:
        """Give up whatever was left half done, as when Ctrl-C came just as a block was being entered or left."""
        if self._unfinished:
            self._give_up(self._unfinished[0])

    @contextmanager
    def playing(self, text: str) -> Iterator[Steps]:
        """The steps that are added to the list become one more line, if there are any."""
        with self.whole_or_nothing() as savepoint:
            before, steps = self.states.state_of(savepoint.snapshot), Steps(self.engine)
            yield steps
            if steps:
                after = snapshot.capture(self.engine)
                line = PlayedLine(text, Details(list(steps), changes_between(before, self.states.state_of(after))))
                self.done, self.undone = [*self.done, line], ()
                self._latest = self.mark, after
            self.engine.kept_log.cut_to(0)

    def join_lines(self, first: int, text: str) -> None:
        """Make one line of all from that place on."""
        if lines := self.done[first:]:
            states = self.states_from(first)
            details = Details([step for line in lines for step in line.steps], changes_between(states[0], states[-1]))
            self.done = [*self.done[:first], PlayedLine(text, details)]

    def undo(self) -> str:
        """Gives the line that has been taken back."""
        with self.whole_or_nothing():
            if self.is_just_amended:
                self.undone, self.amendments = [*self.undone, self._swap(self.amendments[-1])], self.amendments[:-1]
            elif self.done:
                self.undone = [*self.undone, *self.go_back_to(len(self.done) - 1)]
            else:
                raise Refused("there is nothing to undo")
        return self.undone[-1].text

    def redo(self) -> str:
        if not self.undone:
            raise Refused("there is nothing to redo")
        with self.whole_or_nothing():
            *self.undone, latest = self.undone
            if isinstance(latest, Amendment):
                self.amendments = [*self.amendments, self._swap(latest)]
            else:
                self._go(len(self.done), [latest])
        return latest.text

    def go_back_to(self, length: int) -> Sequence[PlayedLine]:
        """Take back all but so many lines, and give those. Call it within `whole_or_nothing`."""
        return self._go(length, ())

    def note_amendment(self, text: str, start: int, replaced: Sequence[PlayedLine]) -> None:
        """From now on one `undo` puts those lines back."""
        amendments = [*self.amendments, Amendment(text, start, len(self.done), replaced)]
        while len(amendments) > 1 and sum(len(each.as_saved) for each in amendments) > _MOST_AMENDED_BYTES:
            del amendments[0]
        self.amendments, self.undone = amendments, ()

    def take_up_rules(self, states: States) -> None:
        """Go on under these rules, with everyone as they are."""
        self._known_states += [states] * (states not in self._known_states)
        self._stand_at(self.states.state_of(self._position()) | {"rules": states.rules})

    def states_under(self, rules: State) -> States:
        """`rules` are those of a state."""
        known = next((each for each in reversed(self._known_states) if each.rules == rules), None)
        if known is None:
            self._known_states.append(known := States(under_rules(self.opening, rules), rules["added_rules"]))
        return known

    def looking_back(self) -> Iterator[tuple[PlayedLine, State]]:
        """Each line with how the fight stood after it, the latest first."""
        state = self.states.state_of(self._position())
        for line in reversed(self.done):
            yield line, state
            state = _before(line, state)

    def states_from(self, first: int) -> list[State]:
        """How the fight stood before the line at that place, and then after each line."""
        states = [self.states.state_of(self._position())]
        for line in reversed(self.done[first:]):
            states.append(_before(line, states[-1]))
        return states[::-1]

    def first_names(self, those: Sequence[Combatant]) -> dict[Combatant, str]:
        """The names under which these began the fight, or joined it."""
        everyone, members = self.engine.lineup.everyone, self.opening.members
        places = {each: at for at, each in enumerate(everyone)}
        first = {each: members[places[each]].name if places[each] < len(members) else each.name for each in those}
        newcomers = [each for each in those if places[each] >= len(members)]
        for _, state in self.looking_back() if newcomers else ():
            if not (newcomers := [each for each in newcomers if places[each] < len(state["combatants"])]):
                break
            first |= {each: state["combatants"][places[each]]["name"] for each in newcomers}
        return first

    def told(self, explain: bool = False) -> list[Line]:
        return [told for line in self.done for told in line.told(explain)]

    def from_here(self) -> Setup:
        """The fight as it stands, to be fought on any number of times."""
        return standing_at(self.opening, snapshot.capture(self.engine))

    def saved_text(self, path: Path) -> str:
        """For the file at that path."""
        if self._writer is None or self._writer.states is not self.states:
            self._writer = SaveWriter(self.states, self.engine.fight.seed)
        lines = SavedHistory(self.done, self.undone, self.amendments)
        return self._writer.text(self._position(), lines, self.progress, self.party.text(path.parent))

    def _position(self) -> Snapshot:
        """A step at the table needs this several times, and it is the slowest part of one."""
        if self._latest and self._latest[0] == self.mark and not self._unfinished:
            return self._latest[1]
        return snapshot.capture(self.engine)

    def _give_up(self, change: _Unfinished) -> None:
        at = next((at for at, other in enumerate(self._unfinished) if other is change), None)
        if at is not None:
            self.done, self.undone, self.amendments = change.lines
            self._use(change.states)
            change.savepoint.go_back()
            del self._unfinished[at:]

    def _swap(self, amendment: Amendment) -> Amendment:
        """Put its lines back in place of the present ones, and give the amendment that does the reverse."""
        replaced = self._go(amendment.start, amendment.lines)
        return Amendment(amendment.text, amendment.start, len(self.done), replaced)

    def _go(self, length: int, onward: Sequence[PlayedLine]) -> Sequence[PlayedLine]:
        """Back to where there were so many lines, and on through others. Gives those that were taken back."""
        taken = self.done[length:]
        if any(line.details.changes is None for line in (*taken, *onward)):
            raise Refused("the rules have changed since the steps before this point, so they cannot be undone")
        state = self.states_from(length)[0]
        with _reading_old_states():
            for line in onward:
                state = changed(state, line.details.changes or (), backward=False)
            self._stand_at(state)
        self.done = [*self.done[:length], *onward]
        return taken

    def _stand_at(self, state: State) -> None:
        self._latest = None
        self._use(self.states_under(state["rules"]))
        snapshot.restore(self.engine, self.states.snapshot_of(state))

    def _use(self, states: States) -> None:
        if states.opening is not self.engine.setup:
            self.engine.change_rules(states.opening)
        self.states = states


def _before(line: PlayedLine, after: State) -> State:
    with _reading_old_states():
        return changed(after, line.details.changes or (), backward=True)


@contextmanager
def _reading_old_states() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError):
        raise RoundkeeperError("this saved game's earlier lines do not fit its state; was the file edited?") from None
