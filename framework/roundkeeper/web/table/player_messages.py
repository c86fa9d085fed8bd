"""What a player's page may ask for. Each act is checked against the seat, whatever the page showed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.state.rules import Rules
from roundkeeper.session import View
from roundkeeper.web import forms
from roundkeeper.web.answers import Answer
from roundkeeper.web.table import decisions, party_messages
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


@contextmanager
def _without_secrets(table: Table) -> Iterator[None]:
    """The game words its refusals for the GM. They may name the hidden, tell of a foe's sheet, or point into a file."""
    try:
        yield
    except RoundkeeperError as error:
        raise Refused(table.session.reason_for_players(error)) from None


def _character_named(table: Table, message: Message) -> str:
    if (name := message.get("name", str)) not in characters(table.session.view("players", latest=0)):
        raise Refused("that is not one of the players' characters")
    return name


def _sit(table: Table, visitor: Visitor, message: Message) -> Answer:
    name = _character_named(table, message)
    if table.memory.seats.get(name, visitor.device) != visitor.device:
        raise Refused(f"{name} is taken; you can ask the GM for the seat")
    return _ask_for_seat(table, visitor, message)


def _ask_for_seat(table: Table, visitor: Visitor, message: Message) -> Answer:
    """A free seat is given at once, unless the player is remote."""
    name, memory = _character_named(table, message), table.memory
    if memory.seats.get(name, None if visitor.is_remote else visitor.device) == visitor.device:
        memory.seat(name, visitor.device)
    else:
        memory.unseat(visitor.device)
        memory.seat_requests[name] = visitor.device
    return {}


def _stand_up(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.memory.unseat(visitor.device)
    return {}


def _acting_seat(table: Table, visitor: Visitor) -> tuple[str, View]:
    view = table.session.view("players", latest=0)
    if (name := seat_of(table, visitor, view)) is None:
        raise Refused("pick your character first")
    if not table.memory.players_act:
        raise Refused("the GM has not let players act from their phones")
    return name, view


def _step(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, view = _acting_seat(table, visitor)
    visitor.spend(message.get("stamp", int))
    step = _filled_in(table, name, view, message)
    with _without_secrets(table):
        table.act("do_choosing", decisions.chosen_in(message), step.pop("do"), **step)
    return {}


def _preview(table: Table, visitor: Visitor, message: Message) -> Answer:
    step = _filled_in(table, *_acting_seat(table, visitor), message)
    with _without_secrets(table):
        return {"preview": table.session.preview(step, decisions.chosen_in(message), "players")}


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


def _answer(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, view = _acting_seat(table, visitor)
    visitor.spend(message.get("stamp", int))
    if not view["question"] or view["question"]["who"] != name:
        raise Refused("no question is waiting for you")
    has_rules = view["question"].get("rules")
    text = forms.answer_in(message, may_insist=False)[: _LONGEST_TEXT * (10 if has_rules else 1)]
    # The GM's question may have more options than theirs, and so other numbers.
    if (options := view["question"]["options"]) and not has_rules:
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        if (chosen := Names(dict.fromkeys(options)).spelling(text) or numbered.get(text.strip())) is None:
            raise Refused(f"answer with {listing(options)}")
        text = chosen
    with _without_secrets(table):
        table.answer(text)
    return {}


def _changing_own(
    verb: str, keys: Callable[[Table, str, Message], dict[str, Any]]
) -> Callable[[Table, Visitor, Message], Answer]:
    """These take no action, and so are done whoever's turn it is."""

    def change(table: Table, visitor: Visitor, message: Message) -> Answer:
        name, _ = _acting_seat(table, visitor)
        visitor.spend(message.get("stamp", int))
        if table.session.question:
            raise Refused("the table is waiting for an answer; try again in a moment")
        step = keys(table, name, message)
        with _without_secrets(table):
            table.act("do", verb, **step)
        return {}

    return change


def _go_back(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, view = _acting_seat(table, visitor)
    visitor.spend(message.get("stamp", int))
    if not view["question"] or view["question"].get("back") != name:
        raise Refused("you have no answer that can still be taken back")
    table.go_back()
    return {}


def may_cancel(table: Table, name: str | None) -> bool:
    """A player can back out of their own step until it has thrown dice."""
    question = table.session.question
    return question is not None and not question.follows_dice and name is not None and table.waiting_actor == name


def _cancel(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, _ = _acting_seat(table, visitor)
    visitor.spend(message.get("stamp", int))
    if not may_cancel(table, name):
        raise Refused("only the GM can take that back now")
    table.cancel()
    return {}


def _standing(table: Table, visitor: Visitor, message: Message) -> Answer:
    decisions.set_standing(table, _acting_seat(table, visitor)[0], message)
    return {}


def _opening(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, _ = _acting_seat(table, visitor)
    with _without_secrets(table):
        decisions.answer_the_opening(table, name, message)
    return {}


def _real_dice(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.roll_real_dice([_acting_seat(table, visitor)[0]], message.get("on", bool))
    return {}


def _earlier(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.log_length = min(_LONGEST_LOG, visitor.log_length + 3 * LOG_PAGE)
    return {}


ACTS: dict[str, Callable[[Table, Visitor, Message], Answer]] = {
    "answer": _answer,
    "ask_for_seat": _ask_for_seat,
    "cancel": _cancel,
    "earlier": _earlier,
    "go_back": _go_back,
    "opening": _opening,
    "preview": _preview,
    "gear": _changing_own("gm", party_messages.gear_step),
    "notes": _changing_own("set", party_messages.notes_step),
    "real_dice": _real_dice,
    "sit": _sit,
    "stand_up": _stand_up,
    "standing": _standing,
    "step": _step,
}
