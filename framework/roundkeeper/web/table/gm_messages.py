"""What the GM's table may ask for."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import unknown
from roundkeeper.files.schema.steps import verbs_of
from roundkeeper.session import ALL_OTHERS, read_throws
from roundkeeper.web import forms
from roundkeeper.web.answers import Answer, findings_shown, remarks
from roundkeeper.web.home import related_files
from roundkeeper.web.memory import new_key
from roundkeeper.web.table.belongings import belongings, gear_step
from roundkeeper.web.table.fight_messages import FightMessages
from roundkeeper.web.visitor import LOG_PAGE


class GmMessages(FightMessages):
    """The messages of the GM's table."""

    def _act(self, method: str, /, *arguments: Any, **keys: Any) -> Answer:
        self._spend_stamp()
        reply = self.table.act(method, *arguments, **keys)
        if reply.changed or self.table.session.question:
            self.visitor.actor = None
        return remarks(reply) | ({"go": "/"} if reply.command == "quit" else {})

    def _filled_in(self) -> dict[str, Any]:
        rules, message = self.table.engine.rules, self.message
        if (verb := message.get("verb", str)) not in verbs_of(rules):
            raise Refused(unknown("step", verb, verbs_of(rules)))
        targets, weapon = message.texts("targets"), message.get("weapon", str)
        step = {
            "do": verb,
            "by": message.get("by", str),
            "target": targets[0] if len(targets) == 1 else targets,
            "with": message.get("improvised", dict) or weapon,
            "modify": message.get("modify", dict),
            "dice": {key: read_throws(str(text)) if text else [] for key, text in message.get("dice", dict).items()},
            "force": message.get("force", bool),
        }
        own = forms.keys_from(forms.fields_of(rules, verb), message.get("values", dict))
        return {key: value for key, value in step.items() if value} | own

    def step(self, amends: int, step: int) -> Answer:
        """With `amends`, it takes the place of that line of the history, or of that `step` of the line."""
        filled = self._filled_in()
        if amends:
            return self._act("amend", amends, filled, step=step or None)
        verb, actor = filled.pop("do"), self.visitor.actor
        answer = self._act("do_choosing", self._chosen(), verb, **filled)
        if verb in ("move", "place"):
            # Whoever the GM has picked still has their action.
            self.visitor.actor = actor
        return answer

    def preview(self) -> Answer:
        return {"preview": self.table.session.preview(self._filled_in(), self._chosen())}

    def line(self, text: str) -> Answer:
        return self._act("line", text)

    def auto(self, names: list[str]) -> Answer:
        return self._act("auto", *names)

    def undo(self) -> Answer:
        return self._act("undo")

    def redo(self) -> Answer:
        return self._act("redo")

    def amend(self, number: int, text: str, step: int) -> Answer:
        return self._act("amend", number, text, step=step or None)

    def drop(self, number: int, step: int) -> Answer:
        return self._act("drop", number, step=step or None)

    def amount(self, name: str, amount: str, heals: bool) -> Answer:
        return self._act("change_health", name, amount, heals=heals)

    def give(self, name: str, what: str, rounds: str) -> Answer:
        return self._act("give", name, what, forms.whole_number(rounds, "the number of rounds", least=0))

    def give_weapon(self, name: str, weapon: str) -> Answer:
        return self._act("give_weapon", name, weapon)

    def gear(self, name: str, thing: str, amount: str, spends: bool) -> Answer:
        return self._act("do", "gm", **gear_step(self.table, name, thing, amount, spends))

    def change_sheet(self, name: str, parts: dict[str, str]) -> Answer:
        return self._act("change_sheet", name, parts)

    def rename(self, name: str, to: str) -> Answer:
        return self._act("rename", name, to)

    def join(self, side: str, like: str, name: str, count: str, parts: dict[str, str], hidden: bool, at: str) -> Answer:
        number = forms.whole_number(count, "how many", least=1) or 1
        given = {"like": like or None, "name": name or None, "at": at or None}
        return self._act("join", side, count=number, parts=parts, hidden=hidden, **given)

    def bring_in(self, name: str, at: str) -> Answer:
        return self._act("bring_in", name, at)

    def add_rules(self, reference: str) -> Answer:
        return self._act("add_rules", reference)

    def go_on(self, reference: str) -> Answer:
        return self._act("go_on", reference)

    def keep(self) -> Answer:
        return self._act("keep")

    def take_back_keep(self) -> Answer:
        return self._act("take_back_keep")

    def answer(self) -> Answer:
        self._spend_stamp()
        try:
            return remarks(self.table.answer(forms.answer_in(self.message, may_insist=True)))
        except Refused as error:
            may_insist = error.message.lower().startswith("those dice cannot make")
            return {"refused": [each | {"may_insist": may_insist} for each in findings_shown(error.findings)]}

    def cancel(self) -> Answer:
        self._spend_stamp()
        return remarks(self.table.cancel())

    def go_back(self) -> None:
        self._spend_stamp()
        self.table.go_back()

    def standing(self, name: str, choice: str, answer: str) -> None:
        self._set_standing(self.table.session.fight[name].name, choice, answer)

    def opening(self, name: str, answer: str, round: int) -> None:
        self._answer_the_opening(name, answer, round)

    def finish_opening(self) -> Answer:
        """It quotes no stamp, since a player who answers just before makes no difference to it."""
        return remarks(self.table.act("finish_opening"))

    def sheet(self, name: str) -> Answer:
        return {"sheet": self.table.session.sheet(name)}

    def party(self) -> Answer:
        status = self.table.session.party()
        heroes = [
            {**hero, **(belongings(self.table, hero["name"]) if hero["at_the_table"] else {})}
            for hero in status["heroes"]
        ]
        return {"party": {**status, "heroes": heroes}}

    def ways(self, name: str) -> Answer:
        """Where someone whom the GM has picked up on the map can move or dash to."""
        options = self.table.session.options(name)
        return {"ways": {verb: option for verb, option in options.items() if "zones" in option}}

    def complete(self, text: str) -> Answer:
        start, choices = self.table.session.completions(text[:2_000])
        return {"before": text[:start], "choices": choices[:12]}

    def old_line(self, number: int) -> Answer:
        return dict(self.table.session.explain(number))

    def help(self) -> Answer:
        return remarks(self.table.session.help())

    def choices(self) -> Answer:
        """The house rules that could be switched on, and the encounters that could come next."""
        rules = self.table.engine.rules
        encounters = related_files.of_the_same_game(rules, ["encounter"])
        return {"layers": related_files.layers_for(rules, self.table.session.added_rules), "encounters": encounters}

    def pick_actor(self, name: str) -> None:
        self.visitor.actor = name

    def earlier(self) -> None:
        self.visitor.log_length += 3 * LOG_PAGE

    def odds(self) -> None:
        self.table.order_odds()

    def dismiss_warnings(self) -> None:
        self.table.warnings = []

    def real_dice(self, names: list[str], on: bool) -> None:
        self.table.roll_real_dice(names, on)

    def real_dice_for_others(self, on: bool) -> None:
        self.table.roll_real_dice([ALL_OTHERS], on)

    def let_players_act(self, on: bool) -> None:
        self.table.memory.players_act = on

    def free_seat(self, name: str) -> None:
        self.table.memory.seats.pop(name, None)

    def answer_seat_request(self, name: str, agreed: bool) -> None:
        if (device := self.table.memory.seat_requests.pop(name, None)) and agreed:
            self.table.memory.seat(name, device)

    def renew_key(self) -> None:
        memory = self.table.memory
        memory.players_key, memory.seats, memory.seat_requests = new_key(), {}, {}
