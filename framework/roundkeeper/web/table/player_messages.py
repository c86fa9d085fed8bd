"""What a player's page may ask for. Each act is checked against the seat, whatever the page showed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.state.rules import Rules
from roundkeeper.session import View
from roundkeeper.web import forms
from roundkeeper.web.answers import Answer
from roundkeeper.web.table.belongings import gear_step, notes_step
from roundkeeper.web.table.fight_messages import FightMessages
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import LOG_PAGE, Message, Visitor

_LONGEST_TEXT = 200
_LONGEST_LOG = 1_000


def characters(view: View) -> list[str]:
    """Those whom a player may pick, from the players' view."""
    return [each["name"] for each in view["combatants"] if each.get("role") == "pc"]


def seat_of(table: Table, visitor: Visitor, view: View) -> str | None:
    return next((name for name in characters(view) if table.memory.seats.get(name) == visitor.device), None)


def own_fields(rules: Rules, verb: str) -> list[forms.Field]:
    """Whether a foe is unaware, or how it defends, is not the player's to say."""
    fields = forms.fields_of(rules, verb)
    if verb == "attack":
        return [field for field in fields if field["names"] is None]
    if verb == "check":
        skill, against = (next(field for field in fields if field["key"] == key) for key in ("skill", "against"))
        return [skill, against | {"kind": "number", "names": None, "help": "The number that the GM has set, if any."}]
    return fields


def may_cancel(table: Table, name: str | None) -> bool:
    """A player can back out of their own step until it has thrown dice."""
    question = table.session.question
    return question is not None and not question.follows_dice and name is not None and table.waiting_actor == name


class PlayerMessages(FightMessages):
    """The messages of a phone."""

    @contextmanager
    def _without_secrets(self) -> Iterator[None]:
        """Refusals are worded for the GM. They may name the hidden, tell of a foe's sheet, or point into a file."""
        try:
            yield
        except RoundkeeperError as error:
            raise Refused(self.table.session.reason_for_players(error)) from None

    def _view(self) -> View:
        return self.table.session.view("players", latest=0)

    def _seat(self) -> str:
        """The character that this phone may act for."""
        if (name := seat_of(self.table, self.visitor, self._view())) is None:
            raise Refused("pick your character first")
        if not self.table.memory.players_act:
            raise Refused("the GM has not let players act from their phones")
        return name

    def _actor(self) -> str:
        """The same, for an act that must quote the stamp."""
        name = self._seat()
        self._spend_stamp()
        return name

    def _check_character(self, name: str) -> None:
        if name not in characters(self._view()):
            raise Refused("that is not one of the players' characters")

    def sit(self, name: str) -> None:
        self._check_character(name)
        if self.table.memory.seats.get(name, self.visitor.device) != self.visitor.device:
            raise Refused(f"{name} is taken; you can ask the GM for the seat")
        self.ask_for_seat(name)

    def ask_for_seat(self, name: str) -> None:
        """A free seat is given at once, unless the player is remote."""
        self._check_character(name)
        memory, device = self.table.memory, self.visitor.device
        if memory.seats.get(name, None if self.visitor.is_remote else device) == device:
            memory.seat(name, device)
        else:
            memory.unseat(device)
            memory.seat_requests[name] = device

    def stand_up(self) -> None:
        self.table.memory.unseat(self.visitor.device)

    def step(self) -> None:
        step = _filled_in(self.table, self._actor(), self._view(), self.message)
        with self._without_secrets():
            self.table.act("do_choosing", self._chosen(), step.pop("do"), **step)

    def preview(self) -> Answer:
        step = _filled_in(self.table, self._seat(), self._view(), self.message)
        with self._without_secrets():
            return {"preview": self.table.session.preview(step, self._chosen(), "players")}

    def answer(self) -> None:
        name, view = self._actor(), self._view()
        if not view["question"] or view["question"]["who"] != name:
            raise Refused("no question is waiting for you")
        has_rules = view["question"].get("rules")
        text = forms.answer_in(self.message, may_insist=False)[: _LONGEST_TEXT * (10 if has_rules else 1)]
        # The GM's question may have more options than theirs, and so other numbers.
        if (options := view["question"]["options"]) and not has_rules:
            numbered = {str(number): option for number, option in enumerate(options, 1)}
            if (chosen := Names(dict.fromkeys(options)).spelling(text) or numbered.get(text.strip())) is None:
                raise Refused(f"answer with {listing(options)}")
            text = chosen
        with self._without_secrets():
            self.table.answer(text)

    def go_back(self) -> None:
        name, question = self._actor(), self._view()["question"]
        if not question or question.get("back") != name:
            raise Refused("you have no answer that can still be taken back")
        self.table.go_back()

    def cancel(self) -> None:
        if not may_cancel(self.table, self._actor()):
            raise Refused("only the GM can take that back now")
        self.table.cancel()

    def gear(self, thing: str, amount: str, spends: bool) -> None:
        self._change_own("gm", gear_step(self.table, self._actor(), thing, amount, spends))

    def notes(self, text: str, was: str) -> None:
        self._change_own("set", notes_step(self.table, self._actor(), text, was))

    def _change_own(self, verb: str, keys: dict[str, Any]) -> None:
        """This takes no action, and so is done whoever's turn it is."""
        if self.table.session.question:
            raise Refused("the table is waiting for an answer; try again in a moment")
        with self._without_secrets():
            self.table.act("do", verb, **keys)

    def standing(self, choice: str, answer: str) -> None:
        self._set_standing(self._seat(), choice, answer)

    def opening(self, answer: str, round: int) -> None:
        name = self._seat()
        with self._without_secrets():
            self._answer_the_opening(name, answer, round)

    def real_dice(self, on: bool) -> None:
        self.table.roll_real_dice([self._seat()], on)

    def earlier(self) -> None:
        self.visitor.log_length = min(_LONGEST_LOG, self.visitor.log_length + 3 * LOG_PAGE)


def _filled_in(table: Table, name: str, view: View, message: Message) -> dict[str, Any]:
    """The step that the message stands for, if this player may ask for it."""
    rules, verb = table.engine.rules, message.get("verb", str)
    if message.get("by", str) not in ("", name):
        raise Refused(f"you play {name}, and act for nobody else")
    if verb not in rules.actions_of(table.session.fight[name].sheet):
        raise Refused("only the GM may do that")
    if table.session.question:
        raise Refused("the table is waiting for an answer")
    if reason := table.session.why_players_wait(verb):
        raise Refused(reason)
    step: dict[str, Any] = {"do": verb, "by": name}
    fields, values = own_fields(rules, verb), message.get("values", dict)
    step |= forms.keys_from(fields, values)
    if len(str(step)) > _LONGEST_TEXT + len(name):
        raise Refused(f"that is past the limit of {_LONGEST_TEXT} characters")
    targets = message.texts("targets")
    # A blast may be aimed at a zone, and the zones are no secret.
    named = [] if len(targets) == 1 and targets[0] in (zone["name"] for zone in view["zones"]) else targets
    for field in fields:
        if field["names"] == "combatant" and isinstance(value := step.get(field["key"]), str | list):
            named = [*named, *(value if isinstance(value, list) else [value])]
    # A right guess at a hidden name must get the same answer as a wrong one.
    known = {each["name"] for each in view["combatants"]}
    if not known.issuperset(map(str, named)):
        raise Refused("there is nobody of that name")
    if targets:
        step["target"] = targets[0] if len(targets) == 1 else targets
    if weapon := message.get("weapon", str):
        if weapon not in (each.name for each in table.session.fight[name].sheet.weapons):
            raise Refused("that weapon is not on your sheet")
        step["with"] = weapon
    try:
        table.engine.setup.reader.step(step, Names[Any](dict.fromkeys(known)))
    except RoundkeeperError as error:
        # This is only about what the player filled in.
        raise Refused(error.message) from None
    return step
