"""The choices of one step: optional rules, and plugins' own questions."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.command import Command, StepKey
from roundkeeper.engine.inputs.kept import KeptAnswer, RollKey

# The name of the choice of a defense, as in `use: [Ann.defends=decline]`.
DEFENDS = "defends"


class StepChoices:
    """The source of one step's answers: what the step says, then what it kept, then tactics or the table."""

    def __init__(self, command: Command, asker: Asker | None) -> None:
        self.answers: list[KeptAnswer] = []
        # Whether each who had a choice to make left it to their tactics.
        self.consulted: dict[str, bool] = {}
        # The rolls that are being made, the innermost last.
        self.open_rolls: list[tuple[Tally, RollKey]] = []
        self._command = command
        self._asker = asker
        self._offers: Counter[StepKey] = Counter()
        self._taken: dict[StepKey, list[int]] = {}
        self._claims: dict[str, Combatant] = {}
        self._given = {key: deque(answers) for key, answers in command.answers.items()}
        self._kept: defaultdict[tuple[str, str, RollKey | None], deque[bool | str]] = defaultdict(deque)
        for who, rule, roll, answer in command.kept.answers if command.kept else ():
            self._kept[who, rule, roll].append(answer)

    def follows_tactics(self, subject: Combatant) -> bool:
        auto = self._command.auto
        follows = self.consulted[subject.name] = auto if isinstance(auto, bool) else subject.name in auto
        return follows

    def takes(self, subject: Combatant, rule: str, advisable: bool) -> bool:
        named, use, kept = StepKey(subject.name, rule), self._command.use, self._kept_answer(subject, rule)
        self._offers[named] += 1
        if (key := self._used_as(subject, rule)) is not None and use:
            taken = not use[key] or self._offers[named] in use[key]
        elif use == {} or (use and not self._asker):
            taken = False
        elif self.follows_tactics(subject) and kept is None:
            taken = advisable
        elif kept is None and self._asker:
            coming = [tally for tally, _ in self.open_rolls[-1:] if tally_details(tally).exact is None]
            taken = self._asker.takes(subject, rule, coming[0] if coming else None)
        else:
            taken = kept is True
        if taken:
            self._taken.setdefault(named, []).append(self._offers[named])
        self._note(subject, rule, bool(taken))
        return taken

    def chooses(self, subject: Combatant, choice: str, question: str, options: Sequence[str], usual: str) -> str:
        answer = self._answer_at_hand(subject, choice, options)
        if not answer:
            asks = not self.follows_tactics(subject)
            answer = self._asker.chooses(subject, question, options) if asks and self._asker else usual
        self._note(subject, choice, answer)
        return answer

    def leaves_defense_to(self, subject: Combatant) -> bool:
        """Whether the step says how the subject defends, or has kept it, or its player is to be asked."""
        if self._given_for(subject, DEFENDS) or self._kept.get((subject.name, DEFENDS, self._roll())):
            return True
        rolls = self._command.kept.rolls if self._command.kept else ()
        # A defense that was rolled unasked stands when its step is played again.
        return self._asks(subject) and not any(roll.key[:2] == (subject.name, "defense") for roll in rolls)

    def defense(self, attack: Attack, ways: Mapping[str, str]) -> str:
        answer = self._answer_at_hand(attack.target, DEFENDS, list(ways))
        if not answer:
            asker = self._asker if self._asks(attack.target) else None
            answer = asker.defends(attack, ways) if asker else next(iter(ways))
        self._note(attack.target, DEFENDS, answer)
        return answer

    def _asks(self, subject: Combatant) -> bool:
        return self._asker is not None and self._asker.decides(subject) and not self.follows_tactics(subject)

    def _given_for(self, subject: Combatant, choice: str) -> deque[str] | None:
        return self._given.get(StepKey(subject.name, choice)) or self._given.get(StepKey(None, choice))

    def _answer_at_hand(self, subject: Combatant, choice: str, options: Sequence[str]) -> str | None:
        """What the step says or has kept, if that is among the options."""
        named, known = StepKey(subject.name, choice), Names(dict.fromkeys(options))
        given, kept = self._given_for(subject, choice), self._kept_answer(subject, choice)
        written = given.popleft() if given else None
        if written and written not in known and not self._command.kept:
            raise RoundkeeperError(f"for {named}: {unknown('answer', written, options)}", self._command.use_place)
        return known.spelling(written or str(kept or ""))

    def unused(self) -> list[str]:
        """What the step said and was not asked. After an amendment that is no news."""
        if self._command.kept:
            return []
        offered = {*self._offers, *(StepKey(None, key.what) for key in self._offers)}
        notes = [f"{key} was not asked." for key, left in self._given.items() if left]
        return notes + [f"{key} was not on offer." for key in self._command.use or () if key not in offered]

    def as_written(self) -> list[str]:
        """The `use` of a script that makes the same choices."""
        use = [f"{StepKey(each.who, each.rule)}={each.answer}" for each in self.answers if isinstance(each.answer, str)]
        for key, offers in self._taken.items():
            use += [str(key)] if len(offers) == self._offers[key] else [f"{key}.{n}" for n in offers]
        return use

    def _used_as(self, subject: Combatant, rule: str) -> StepKey | None:
        """The key of the step's `use` that is about this offer."""
        use, named, bare = self._command.use or {}, StepKey(subject.name, rule), StepKey(None, rule)
        if named in use or bare not in use:
            return named if named in use else None
        if (first := self._claims.setdefault(rule, subject)) is not subject:
            problem = f"both {first.name} and {subject.name} could use '{rule}'; say who, as in {first.name}.{rule}"
            raise RoundkeeperError(problem, self._command.use_place)
        return bare

    def _roll(self) -> RollKey | None:
        return self.open_rolls[-1][1] if self.open_rolls else None

    def _kept_answer(self, subject: Combatant, rule: str) -> bool | str | None:
        kept = self._kept.get((subject.name, rule, self._roll()))
        return kept.popleft() if kept else None

    def _note(self, subject: Combatant, rule: str, answer: bool | str) -> None:
        self.answers.append(KeptAnswer(subject.name, rule, self._roll(), answer))
