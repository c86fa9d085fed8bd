"""The questions of a step at a table with preferences: fewer of them, and some that are otherwise left to the game."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NoReturn

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.inputs.asker import Offer
from roundkeeper.engine.inputs.choices import DEFENDS
from roundkeeper.engine.state.core import Engine
from roundkeeper.houserules.effects.catalog import EFFECTS
from roundkeeper.houserules.effects.sentences import effects_in_words
from roundkeeper.houserules.formulas.wording import Wording
from roundkeeper.houserules.grammar import YOU, Person, sentence
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.session.deciding.futile_offers import futile_among
from roundkeeper.session.deciding.preferences import ALWAYS, NEVER, Preferences
from roundkeeper.session.questions import Asked, Dialogue, Question, choice_question, option_reader
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.session.step_questions import StepQuestions, has_thrown_dice


def offer_in_words(engine: Engine, offer: Offer | None) -> str:
    """What a rule costs and does. A plugin's own offer has only its name."""
    if offer is None:
        return ""
    wording = Wording(Vocabulary(engine.rules), {"self": YOU, "subject": Person("that one")})
    words = sentence(effects_in_words(EFFECTS, wording, offer.effects, is_whole=True))
    return " ".join([*offer.description.split(), words])


@dataclass
class _Gathered:
    """A question that has yet to be put, with the rules that its combatant has been offered for that roll."""

    question: Question
    offers: dict[str, Offer | None] = field(default_factory=dict)


class PreferredQuestions(StepQuestions):
    """The engine's `Asker` at a table with `Preferences`.

    To learn all that is on offer for a roll, it declines each rule for now and lets the step run on. The question is
    put when the step next needs the table, or ends. The question of a defense waits in the same way, for the rules
    that come before its dice. `chosen` is what the actor has settled beforehand, by rule.
    """

    def __init__(
        self,
        engine: Engine,
        dialogue: Dialogue,
        rolls: Callable[[Combatant], bool],
        preferences: Preferences,
        chosen: Mapping[str, bool],
    ) -> None:
        super().__init__(engine, dialogue, rolls)
        self._preferences, self._chosen = preferences, chosen
        self._occasion: object = None
        self._decided: dict[str, bool] = {}
        self._gathered: _Gathered | None = None
        self._defense: _Gathered | None = None
        self._with_the_defense: dict[Combatant, dict[str, bool]] = {}
        dialogue.before_asking = self._put_the_gathered

    def decides(self, subject: Combatant) -> bool:
        return subject.name in self._preferences.deciders

    def rolls(self, roller: Combatant) -> bool:
        return self._defense is None and super().rolls(roller)

    def defends(self, attack: Attack, ways: Mapping[str, str]) -> str:
        name, options = attack.target.name, list(ways)

        def word(reader: Knowledge) -> Question:
            text = f"{self._lead_up(reader, Tally('defense', attack.target), attack)} How does {name} defend?"
            return replace(choice_question(name, text, options), details=tuple(ways.values()), choice=DEFENDS)

        if self._defense is not None:
            return options[0]
        self.check_answered()
        if self._dialogue.has_an_answer:
            way, self._with_the_defense[attack.target] = json.loads(self._dialogue.next_answer())
            return str(way)
        if (standing := self._preferences.answer_of(name, DEFENDS)) in ways:
            self._dialogue.note_as_used(json.dumps([standing, {}]))
            return str(standing)
        self._defense = _Gathered(self._worded(word))
        return options[0]

    def takes(self, subject: Combatant, rule: str, coming: Tally | None) -> bool:
        super().check_answered()
        engine, is_to_defend = self._engine, coming is not None and coming.purpose == "defense"
        if self._defense is not None:
            is_open = self._preferences.answer_of(subject.name, rule) not in (ALWAYS, NEVER)
            if is_to_defend and is_open and subject.name == self._defense.question.who:
                self._defense.offers[rule] = engine.step.offer
            return False
        if is_to_defend and rule in self._with_the_defense.get(subject, ()):
            return self._with_the_defense[subject].pop(rule)
        if rule in self._chosen and is_the_actors_to_settle(engine, subject):
            return self._chosen[rule]
        if (occasion := (subject, coming, len(engine.kept_log.trace), engine.step.question_context)) != self._occasion:
            self._put_the_gathered()
            self._occasion, self._decided = occasion, {}
        if self._gathered is None and rule not in self._decided and self._dialogue.has_an_answer:
            self._decided |= json.loads(self._dialogue.next_answer())
        if rule in self._decided:
            return self._decided[rule]
        self._gathered = self._gathered or _Gathered(self._worded(partial(self._word, subject, coming)))
        self._gathered.offers[rule] = self._engine.step.offer
        return False

    def check_answered(self) -> None:
        self._put_the_gathered()
        super().check_answered()

    def _word(self, subject: Combatant, coming: Tally | None, reader: Knowledge) -> Question:
        purpose = f" on {self._whose(reader, coming)}" if coming else ""
        if coming and coming.roller is subject:
            purpose = f" on the {self._purpose(reader, coming).replace('_', ' ')}"
        attack = offer.attack if (offer := self._engine.step.offer) else None
        # Of a blast's many rolls, only those against this target tell it anything.
        damage = attack.damage if attack else None
        rolls = None if attack is None else [damage.roll, damage.armor] if damage else [attack.roll, attack.defense]
        return Question(subject.name, f"{self._so_far(reader, rolls)}Does {subject.name} use anything{purpose}?")

    def _put_the_defense(self, gathered: _Gathered) -> NoReturn:
        """Its answer has the way of defending on the first line, and any rules on those that follow."""
        ways, rules = gathered.question.options, list(gathered.offers)

        def spell(answer: str) -> str:
            way, _, rest = answer.partition("\n")
            taken = _rules_in(rest, rules)
            return json.dumps([ways[option_reader(ways)(way.strip())], {rule: rule in taken for rule in rules}])

        words = tuple((rule, offer_in_words(self._engine, offer)) for rule, offer in gathered.offers.items())
        self._dialogue.stop_at(Asked(_for_both(gathered.question, rules=words), spell, spell))

    def _put_the_gathered(self) -> None:
        if self._defense is not None:
            self._put_the_defense(self._defense)
        gathered, self._gathered = self._gathered, None
        if gathered is None:
            return
        standing = partial(self._preferences.answer_of, str(gathered.question.who))
        offers = {rule: offer for rule, offer in gathered.offers.items() if standing(rule) != NEVER}
        # Even a rule that is always wanted is not paid for in vain.
        futile = futile_among(self._engine, offers)
        useful = [rule for rule in offers if rule not in futile]
        wanted = [rule for rule in useful if standing(rule) == ALWAYS]
        asked = [rule for rule in useful if rule not in wanted]

        def spell(answer: str) -> str:
            taken = [*wanted, *_rules_in(answer, asked)]
            return json.dumps({rule: rule in taken for rule in gathered.offers})

        if not asked:
            if wanted:
                # The step has run on without them, so it is played again with this answer.
                self._dialogue.stop_at(Asked(gathered.question, spell, spell, settled=""))
            self._dialogue.note_as_used(spell(""))
            self._decided |= dict.fromkeys(gathered.offers, False)
            return
        words = tuple((rule, offer_in_words(self._engine, gathered.offers[rule])) for rule in asked)
        question = _for_both(gathered.question, rules=words)
        self._dialogue.stop_at(Asked(question, spell, spell))


def _for_both(question: Question, **parts: Any) -> Question:
    """The question with these parts, which its player may know as well as the GM."""
    return replace(question, for_players=question.for_players and replace(question.for_players, **parts), **parts)


def is_the_actors_to_settle(engine: Engine, subject: Combatant) -> bool:
    """Whether an offer comes to the step's own actor before any die is thrown, and so can be answered beforehand."""
    command = engine.step.inputs.command if engine.step.inputs else None
    is_the_actor = command is not None and any(engine.lineup.names.get(by.name) is subject for by in command.by)
    return is_the_actor and not has_thrown_dice(engine)


def _rules_in(answer: str, offered: list[str]) -> list[str]:
    """An answer has a rule's name on each line. Yes takes them all, and no or nothing takes none."""
    known, lines = Names(dict.fromkeys(offered)), [line.strip() for line in answer.splitlines() if line.strip()]
    if all(line in known for line in lines):
        return [known.spelling(line) or line for line in lines]
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise RoundkeeperError(f"Choose among {listing(offered, 'and')}, or none of them")
    return offered if answer.lower() in ("y", "yes") else []
