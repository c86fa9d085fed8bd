"""What the GM's table may ask for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import unknown
from roundkeeper.files.schema.steps import verbs_of
from roundkeeper.session import ALL_OTHERS, read_throws
from roundkeeper.web import forms
from roundkeeper.web.answers import Answer, remarks
from roundkeeper.web.home import related_files
from roundkeeper.web.memory import new_key
from roundkeeper.web.table import decisions, party_messages
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import LOG_PAGE, Message, Visitor


def _act(table: Table, visitor: Visitor, message: Message, method: str, /, *arguments: Any, **keys: Any) -> Answer:
    visitor.spend(message.get("stamp", int))
    reply = table.act(method, *arguments, **keys)
    if reply.changed or table.session.question:
        visitor.actor = None
    return remarks(reply) | ({"go": "/"} if reply.command == "quit" else {})


def _calling(method: str, **fields: type) -> Callable[[Table, Visitor, Message], Answer]:
    """For a message whose fields are just the arguments of one of the session's methods, in this order."""
    return lambda table, visitor, message: _act(
        table, visitor, message, method, *(message.get(key, kind) for key, kind in fields.items())
    )


def _step(table: Table, visitor: Visitor, message: Message) -> Answer:
    step = _filled_in(table, message)
    if number := message.get("amends", int):
        return _act(table, visitor, message, "amend", number, step, step=message.get("step", int) or None)
    verb, actor = step.pop("do"), visitor.actor
    answer = _act(table, visitor, message, "do_choosing", decisions.chosen_in(message), verb, **step)
    if verb in ("move", "place"):
        # Whoever the GM has picked still has their action.
        visitor.actor = actor
    return answer


def _amend(table: Table, visitor: Visitor, message: Message) -> Answer:
    number, step = message.get("number", int), message.get("step", int) or None
    return _act(table, visitor, message, "amend", number, message.get("text", str), step=step)


def _drop(table: Table, visitor: Visitor, message: Message) -> Answer:
    return _act(table, visitor, message, "drop", message.get("number", int), step=message.get("step", int) or None)


def _auto(table: Table, visitor: Visitor, message: Message) -> Answer:
    return _act(table, visitor, message, "auto", *message.texts("names"))


def _amount(table: Table, visitor: Visitor, message: Message) -> Answer:
    name, amount = message.get("name", str), message.get("amount", str)
    return _act(table, visitor, message, "change_health", name, amount, heals=bool(message.get("heals", bool)))


def _give(table: Table, visitor: Visitor, message: Message) -> Answer:
    rounds = forms.whole_number(message.get("rounds", str), "the number of rounds", least=0)
    return _act(table, visitor, message, "give", message.get("name", str), message.get("what", str), rounds)


def _change_sheet(table: Table, visitor: Visitor, message: Message) -> Answer:
    return _act(table, visitor, message, "change_sheet", message.get("name", str), message.texts_by_key("parts"))


def _join(table: Table, visitor: Visitor, message: Message) -> Answer:
    keys = {
        "like": message.get("like", str) or None,
        "name": message.get("name", str) or None,
        "count": forms.whole_number(message.get("count", str), "how many", least=1) or 1,
        "parts": message.texts_by_key("parts"),
        "hidden": message.get("hidden", bool),
        "at": message.get("at", str) or None,
    }
    return _act(table, visitor, message, "join", message.get("side", str), **keys)


def _sheet(table: Table, visitor: Visitor, message: Message) -> Answer:
    return {"sheet": table.session.sheet(message.get("name", str))}


def _party(table: Table, visitor: Visitor, message: Message) -> Answer:
    status = table.session.party()
    heroes = [
        {**hero, **(party_messages.belongings(table, hero["name"]) if hero["at_the_table"] else {})}
        for hero in status["heroes"]
    ]
    return {"party": {**status, "heroes": heroes}}


def _gear(table: Table, visitor: Visitor, message: Message) -> Answer:
    return _act(
        table, visitor, message, "do", "gm", **party_messages.gear_step(table, message.get("name", str), message)
    )


def _ways(table: Table, visitor: Visitor, message: Message) -> Answer:
    """Where someone whom the GM has picked up on the map can move or dash to."""
    options = table.session.options(message.get("name", str))
    return {"ways": {verb: option for verb, option in options.items() if "zones" in option}}


def _filled_in(table: Table, message: Message) -> dict[str, Any]:
    rules, verb = table.engine.rules, message.get("verb", str)
    if verb not in verbs_of(rules):
        raise Refused(unknown("step", verb, verbs_of(rules)))
    targets, improvised = message.texts("targets"), message.get("improvised", dict)
    weapon = message.get("weapon", str)
    step = {
        "do": verb,
        "by": message.get("by", str),
        "target": targets[0] if len(targets) == 1 else targets,
        "with": improvised or weapon,
        "modify": message.get("modify", dict),
        "dice": {key: read_throws(str(text)) if text else [] for key, text in message.get("dice", dict).items()},
        "force": message.get("force", bool),
    }
    own = forms.keys_from(forms.fields_of(rules, verb), message.get("values", dict))
    return {key: value for key, value in step.items() if value} | own


def _answer(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.spend(message.get("stamp", int))
    return remarks(table.answer(forms.answer_in(message, may_insist=True)))


def _cancel(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.spend(message.get("stamp", int))
    return remarks(table.cancel())


def _go_back(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.spend(message.get("stamp", int))
    table.go_back()
    return {}


def _preview(table: Table, visitor: Visitor, message: Message) -> Answer:
    return {"preview": table.session.preview(_filled_in(table, message), decisions.chosen_in(message))}


def _standing(table: Table, visitor: Visitor, message: Message) -> Answer:
    decisions.set_standing(table, table.session.fight[message.get("name", str)].name, message)
    return {}


def _opening(table: Table, visitor: Visitor, message: Message) -> Answer:
    decisions.answer_the_opening(table, message.get("name", str), message)
    return {}


def _finish_opening(table: Table, visitor: Visitor, message: Message) -> Answer:
    """It quotes no stamp, since a player who answers just before makes no difference to it."""
    return remarks(table.act("finish_opening"))


def _pick_actor(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.actor = message.get("name", str)
    return {}


def _complete(table: Table, visitor: Visitor, message: Message) -> Answer:
    start, choices = table.session.completions(text := message.get("text", str)[:2_000])
    return {"before": text[:start], "choices": choices[:12]}


def _old_line(table: Table, visitor: Visitor, message: Message) -> Answer:
    return dict(table.session.explain(message.get("number", int)))


def _earlier(table: Table, visitor: Visitor, message: Message) -> Answer:
    visitor.log_length += 3 * LOG_PAGE
    return {}


def _help(table: Table, visitor: Visitor, message: Message) -> Answer:
    return remarks(table.session.help())


def _choices(table: Table, visitor: Visitor, message: Message) -> Answer:
    """The house rules that could be switched on, and the encounters that could come next."""
    rules = table.engine.rules
    encounters = related_files.of_the_same_game(rules, ["encounter"])
    return {"layers": related_files.layers_for(rules, table.session.added_rules), "encounters": encounters}


def _odds(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.order_odds()
    return {}


def _dismiss_warnings(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.warnings = []
    return {}


def _real_dice(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.roll_real_dice(message.texts("names"), message.get("on", bool))
    return {}


def _real_dice_for_others(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.roll_real_dice([ALL_OTHERS], message.get("on", bool))
    return {}


def _let_players_act(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.memory.players_act = message.get("on", bool)
    return {}


def _free_seat(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.memory.seats.pop(message.get("name", str), None)
    return {}


def _answer_seat_request(table: Table, visitor: Visitor, message: Message) -> Answer:
    name = message.get("name", str)
    if (device := table.memory.seat_requests.pop(name, None)) and message.get("agreed", bool):
        table.memory.seat(name, device)
    return {}


def _renew_key(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.memory.players_key, table.memory.seats, table.memory.seat_requests = new_key(), {}, {}
    return {}


ACTS: dict[str, Callable[[Table, Visitor, Message], Answer]] = {
    "add_rules": _calling("add_rules", reference=str),
    "amend": _amend,
    "amount": _amount,
    "answer": _answer,
    "answer_seat_request": _answer_seat_request,
    "auto": _auto,
    "bring_in": _calling("bring_in", name=str, at=str),
    "cancel": _cancel,
    "change_sheet": _change_sheet,
    "choices": _choices,
    "complete": _complete,
    "dismiss_warnings": _dismiss_warnings,
    "drop": _drop,
    "earlier": _earlier,
    "finish_opening": _finish_opening,
    "free_seat": _free_seat,
    "gear": _gear,
    "give": _give,
    "give_weapon": _calling("give_weapon", name=str, weapon=str),
    "go_back": _go_back,
    "go_on": _calling("go_on", reference=str),
    "help": _help,
    "join": _join,
    "keep": _calling("keep"),
    "let_players_act": _let_players_act,
    "line": _calling("line", text=str),
    "odds": _odds,
    "old_line": _old_line,
    "party": _party,
    "opening": _opening,
    "pick_actor": _pick_actor,
    "preview": _preview,
    "real_dice": _real_dice,
    "real_dice_for_others": _real_dice_for_others,
    "redo": _calling("redo"),
    "rename": _calling("rename", name=str, to=str),
    "renew_key": _renew_key,
    "sheet": _sheet,
    "standing": _standing,
    "step": _step,
    "take_back_keep": _calling("take_back_keep"),
    "undo": _calling("undo"),
    "ways": _ways,
}
