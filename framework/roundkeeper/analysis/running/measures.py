"""What is noted of each fight: one whole number for each measure, kept in columns."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from roundkeeper.common.names import Names
from roundkeeper.engine.combat.casualties import outcome_of, regulars
from roundkeeper.engine.combat.outcome import Outcome, fight_outcome, has_goals
from roundkeeper.engine.data.combatant import Combatant, Score
from roundkeeper.engine.encounter import Adventure, Setup
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.questions import Fought, compile_question
from roundkeeper.model.sheets import DEAD, HAZARD, Member, sheet_details

# The name of a measure, and the side, combatant, rule or question that it measures.
MeasureKey: TypeAlias = tuple[str, str]
Columns: TypeAlias = dict[MeasureKey, Sequence[int]]
# A combatant's name, and the kind and the name of something that it used.
Use: TypeAlias = tuple[str, str, str]

MUTUAL_DEFEAT, UNFINISHED, ROUNDS = ("mutual_defeat", ""), ("unfinished", ""), ("rounds", "")
QUESTION, REACHED = "question", "reached"
# These two are prefixes. The first is followed by how many fell, and the second by a counter's name.
FALLEN, SPENT = "fallen.", "spent."
# A prefix too, followed by the side that won, if any. It measures one reason for which fights ended so.
ENDING = "ending."
ARRIVES = "arrives"
# In the name of the row for summoned creatures, between theirs and their side's.
SUMMONED_BY = " (summoned by "
_NUMBER = re.compile(r" \d+$")
# Those of the unfinished that were given up, since nobody could reach anybody.
STALEMATES = ("stalemates", "")
_OF_A_COMBATANT = ("falls", "dies", "attacks", "hits", "damage_dealt", "damage_taken")
_OF_A_RULE = ("fires_in", "times")


class _CommonMeasures:
    """The measures that a single fight and a whole adventure share: answers, spending, and what was used."""

    def __init__(self, setup: Setup, questions: Mapping[str, str]) -> None:
        # Health that is lost counts as damage taken, and not as a counter that is spent.
        self._health = setup.rules.health_counters
        self.fights = 0
        self._tests: dict[str, Callable[[Fought], bool]] = {
            name: compile_question(setup, text) for name, text in questions.items()
        }
        self._answers: dict[MeasureKey, list[int]] = {(QUESTION, name): [] for name in questions}
        # Few spend anything, so only those fights are noted, by their numbers.
        self._spent: defaultdict[MeasureKey, Counter[int]] = defaultdict(Counter)
        self._endings: defaultdict[MeasureKey, set[int]] = defaultdict(set)
        self._activity: defaultdict[str, Score] = defaultdict(Score)

    def note_score(self, name: str, score: Score) -> None:
        self._activity[name].add_uses(score)
        if score.spent:
            for counter, amount in score.spent.items():
                self._spent[SPENT + counter, name][self.fights] += amount

    def note_why(self, outcome: Outcome, winner: str | None) -> None:
        if why := outcome.why():
            self._endings[ENDING + (winner or ""), why].add(self.fights)

    def note_ending(self, fought: Fought) -> None:
        if fought[-1].is_stalemate:
            self._endings[STALEMATES].add(self.fights)
        for name, holds in self._tests.items():
            self._answers[QUESTION, name].append(holds(fought))
        self.fights += 1

    def uses(self) -> frozenset[Use]:
        return frozenset(
            (name, kind, each)
            for name, score in self._activity.items()
            for kind, used in (("weapon", score.used), ("action", score.did), ("counter", score.spent))
            for each in used
        )

    def completed(self, columns: Columns, members: Sequence[Member]) -> Columns:
        """Add the columns for how many of each side fell, what each combatant spent, and the answers."""
        sides: dict[str, list[Sequence[int]]] = {}
        for member in members:
            if member.sheet.role != HAZARD:
                sides.setdefault(member.side, []).append(columns["falls", member.name])
        for side, falls in sides.items():
            fallen = list(map(sum, zip(*falls, strict=True)))
            columns |= {(f"{FALLEN}{n}", side): [each == n for each in fallen] for n in range(len(falls) + 1)}
        held = [
            (SPENT + name, each.name)
            for each in members
            for name, start in each.sheet.counters.items()
            if start and name not in self._health
        ]
        held += [(SPENT + name, each.name) for each in members for name in sheet_details(each.sheet).limits]
        for key in dict.fromkeys([*held, *self._spent]):
            columns[key] = [self._spent[key].get(fight, 0) for fight in range(self.fights)]
        columns |= {key: [at in those for at in range(self.fights)] for key, those in self._endings.items()}
        return columns | self._answers


class FightRecord:
    """A record of one encounter that is fought again and again, with a row for each fight."""

    def __init__(self, setup: Setup, questions: Mapping[str, str]) -> None:
        self.notes = _CommonMeasures(setup, questions)
        self._setup = setup
        self._rules = list(setup.rules.house_rules)
        self._rows: list[list[int]] = []
        self._sides: list[str] = []
        self._members: list[Member] = []
        self._has_goals = False
        # Those who begin as a wave, each with whether it arrived in each fight.
        self._arrived: dict[str, list[int]] = {}
        # Who is summoned differs from fight to fight, so these columns have only some fights, by their numbers.
        self._summoned: defaultdict[MeasureKey, Counter[int]] = defaultdict(Counter)

    def add(self, engine: Engine) -> None:
        lineup, everyone, note_score = engine.lineup, regulars(engine), self.notes.note_score
        first_name = lineup.renumbered.get
        if not self._rows:
            self._sides, members = list(lineup.side_standing), self._setup.all_members
            named = [Member(first_name(each, each.name), each.side, each.sheet) for each in everyone]
            self._members = [members.get(each.name, each) for each in named]
            self._has_goals = has_goals(engine)
            self._arrived = {each.name: [] for each in named if sheet_details(each.sheet).arrives is not None}
        if self._has_goals or self._arrived:
            row = self._ending(engine)
        else:
            sides = lineup.sides_standing
            row = [sides == 1 and standing > 0 for standing in lineup.side_standing.values()]
            row += sides == 0, sides > 1, engine.fight.round
        for each in everyone:
            row += outcome_of(engine, each)
            note_score(first_name(each, each.name), engine.scores[each])
        if len(everyone) < len(lineup.everyone):
            self._note_the_summoned(engine, lineup.everyone[len(engine.setup.members) :])
        for rule in self._rules:
            times = engine.fired[rule]
            row += times > 0, times
        self._rows.append(row)
        self.notes.note_ending((engine,))

    def _note_the_summoned(self, engine: Engine, newcomers: Sequence[Combatant]) -> None:
        """All of one kind that a side summons share a row. It `falls` or `dies` if any of them does."""
        fight = len(self._rows)
        for each in (each for each in newcomers if each in engine.lineup.summoned):
            name = f"{_NUMBER.sub('', each.name)}{SUMMONED_BY}{each.side})"
            for measure, value in zip(_OF_A_COMBATANT, outcome_of(engine, each), strict=True):
                column = self._summoned[measure, name]
                column[fight] = max(column[fight], value) if measure in ("falls", "dies") else column[fight] + value

    def _ending(self, engine: Engine) -> list[int]:
        outcome, lineup = fight_outcome(engine), engine.lineup
        if self._has_goals:
            self.notes.note_why(outcome, outcome.winner)
        coming = {lineup.renumbered.get(each, each.name) for each in lineup.coming}
        for name, arrived in self._arrived.items():
            arrived.append(name not in coming)
        wins = [side == outcome.winner for side in self._sides]
        return [*wins, outcome.is_decided and not outcome.winner, not outcome.is_decided, engine.fight.round]

    def columns(self) -> Columns:
        if not self._rows:
            return {}
        keys = _keys(self._sides, self._members, self._rules)
        columns: Columns = dict(zip(keys, zip(*self._rows, strict=True), strict=True))
        columns |= {(ARRIVES, name): arrived for name, arrived in self._arrived.items()}
        columns |= {key: [some[at] for at in range(len(self._rows))] for key, some in self._summoned.items()}
        return self.notes.completed(columns, self._members)


class AdventureRecord:
    """A record of whole runs of an adventure. A run ends as its last fight did, and only the party is measured."""

    def __init__(self, setup: Setup, adventure: Adventure, questions: Mapping[str, str]) -> None:
        self.notes = _CommonMeasures(setup, questions)
        self._stages, party = adventure.stages, adventure.stages[0].side
        members = [(stage, member) for stage in self._stages for member in stage.setup.all_members.values()]
        self._sides = Names((side, None) for side in (party, *(member.side for _, member in members)))
        self._party: dict[str, Member] = {}
        self._last_names = adventure.last_names
        for stage, member in members:
            if member.side == stage.side:
                name = self._last_names.get(member.name, member.name)
                self._party.setdefault(name, Member(name, party, member.sheet))
        self._rules = Names((rule, None) for stage in self._stages for rule in stage.setup.rules.house_rules)
        self._rows: list[Counter[MeasureKey]] = []
        self._has_goals = any(stage.setup.goals for stage in self._stages)

    def add(self, fought: Fought) -> None:
        row: Counter[MeasureKey] = Counter()
        for index, (stage, engine) in enumerate(zip(self._stages, fought, strict=False)):
            row[REACHED, str(index)] = 1
            row[ROUNDS] += engine.fight.round
            for each in regulars(engine):
                if each.side == stage.side:
                    name = engine.lineup.renumbered.get(each, each.name)
                    name = self._last_names.get(name, name)
                    for measure, value in zip(_OF_A_COMBATANT, outcome_of(engine, each), strict=True):
                        row[measure, name] += value
                    row["falls", name] = min(1, row["falls", name])
                    row["dies", name] = each.status == DEAD
                    self.notes.note_score(name, engine.scores[each])
            for fired, times in engine.fired.items():
                if times and (rule := self._rules.spelling(fired)):
                    row["times", rule] += times
                    row["fires_in", rule] = 1
        outcome = fight_outcome(fought[-1])
        winner = outcome.winner and (self._sides.spelling(outcome.winner) or outcome.winner)
        row[("wins", winner) if winner else MUTUAL_DEFEAT if outcome.is_decided else UNFINISHED] = 1
        if self._has_goals or has_goals(fought[-1]):
            self.notes.note_why(outcome, winner)
        self._rows.append(row)
        self.notes.note_ending(fought)

    def columns(self) -> Columns:
        party = list(self._party.values())
        reached = [(REACHED, str(index)) for index in range(len(self._stages))]
        keys = [*_keys(list(self._sides), party, list(self._rules)), *reached]
        return self.notes.completed({key: [row[key] for row in self._rows] for key in keys}, party)


def _keys(sides: Sequence[str], members: Sequence[Member], rules: Sequence[str]) -> list[MeasureKey]:
    return [
        *(("wins", side) for side in sides),
        *(MUTUAL_DEFEAT, UNFINISHED, ROUNDS),
        *((measure, each.name) for each in members for measure in _OF_A_COMBATANT),
        *((measure, rule) for rule in rules for measure in _OF_A_RULE),
    ]
