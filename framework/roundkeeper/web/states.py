"""All that each kind of page is sent, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeAlias, TypeVar

from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.rules.rulebook import handout
from roundkeeper.model.sheets import sheet_details, weapon_details
from roundkeeper.session import SheetSection, label_of
from roundkeeper.web import forms, player_acts
from roundkeeper.web.answers import findings_shown
from roundkeeper.web.home import folder, related_files
from roundkeeper.web.invitations import Invitations
from roundkeeper.web.table import Table
from roundkeeper.web.visitor import Visitor

T = TypeVar("T")
State: TypeAlias = dict[str, Any]

# These may tell of someone who is hidden, and every phone at the table gets every hero's sheet.
_GMS_KEYS = ("notes", "tactics", "givers")


class States:
    """What several pages share is worked out once for each version of the table."""

    def __init__(self, table: Table, invitations: Invitations) -> None:
        self._table = table
        self._invitations = invitations
        self._version = -1
        self._known: dict[Hashable, Any] = {}
        self._rules: tuple[Rules, int] | None = None
        self._known_of_rules: State = {}

    def of(self, visitor: Visitor) -> State:
        if visitor.page == "home":
            return self._home()
        if visitor.page in ("bench", "dice"):
            return {}
        if visitor.page == "play" and visitor.key != self._table.record.players_key:
            return {"expired": True}
        if not self._table.is_open:
            return {}
        viewer = "gm" if visitor.page == "table" else "players"
        view = self._once((viewer, visitor.log_length), lambda: self._view(viewer, visitor.log_length))
        asked = self._table.asked if view["question"] else None
        state = self._gm(visitor, view) if viewer == "gm" else self._player(visitor, view)
        stamp = visitor.sees((view, asked))
        # The table's count of questions takes in those that the players never saw.
        return {"fight": view} | state | {"asked": asked if viewer == "gm" else asked and stamp, "stamp": stamp}

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        if self._version != self._table.version:
            self._version, self._known = self._table.version, {}
        if key not in self._known:
            self._known[key] = work()
        known: T = self._known[key]
        return known

    def _view(self, viewer: str, length: int) -> State:
        view = self._table.session.view(viewer, latest=length + 1)
        return view | {"log": view["log"][-length:], "earlier": len(view["log"]) > length}

    def _of_rules(self) -> State:
        rules = self._table.engine.rules
        # A newcomer may bring verbs of its own.
        if self._rules is None or rules is not self._rules[0] or len(rules.actions) != self._rules[1]:
            self._rules, self._known_of_rules = (rules, len(rules.actions)), _what_rules_offer(rules)
        return self._known_of_rules

    def _home(self) -> State:
        table = self._table
        own = folder.own_files()
        now = table.session.view(latest=0) if table.is_open else None
        return {
            "folder": table.launch.folder.name,
            "files": own,
            "cut_at": folder.MOST_FILES if len(own) == folder.MOST_FILES else None,
            "shipped": folder.shipped_files(),
            "bases": related_files.bases(),
            "now": now and {key: now[key] for key in ("name", "rules", "round", "over", "save")},
        }

    def _gm(self, visitor: Visitor, view: State) -> State:
        table, lineup = self._table, self._table.engine.lineup
        names = [each["name"] for each in view["combatants"]]
        actor = visitor.actor if visitor.actor in names else view["next"]
        if actor is None and not view["in_round"] and not view["over"]:
            actor = next((each["name"] for each in view["combatants"] if each["standing"]), None)
        offered, awaited = self._of_rules(), {name for wave in view["waves"] for name in wave["names"]}
        return {
            "acting": self._acting(actor) if actor and not view["question"] else None,
            "forms": offered["forms"],
            "menus": self._once("menus", table.session.menus),
            "rules": offered["handout"],
            "away": [each.name for each in lineup.everyone if each.name not in names and each.name not in awaited],
            "odds": table.odds.shown(table.session.version),
            "warnings": findings_shown(table.warnings),
            "real_dice": table.real_rollers(),
            "real_dice_for_others": table.others_throw_real_dice,
            "players": {
                "act": table.record.players_act,
                "seated": [name for name in names if name in table.record.seats],
                "asked_for": [name for name in names if name in table.record.seat_requests],
                "lan": self._invitations.is_lan,
            },
        }

    def _acting(self, name: str, viewer: str = "gm") -> State:
        return self._once(("acting", name, viewer), lambda: self._what_one_may_do(name, viewer))

    def _what_one_may_do(self, name: str, viewer: str) -> State:
        session = self._table.session
        sheet = session.fight[name].sheet
        return {
            "name": name,
            "skills": list(sheet.skills),
            "left": {
                thing: uses_left(session.fight[name], limit) for thing, limit in sheet_details(sheet).limits.items()
            },
            "weapons": [
                {"name": weapon.name, "area": weapon_details(weapon).most_targets != 1} for weapon in sheet.weapons
            ],
            "options": {
                verb: {key: option[key] for key in ("target", "targets", "weapons", "refused")}
                for verb, option in session.options(name, viewer).items()
            },
        }

    def _player(self, visitor: Visitor, view: State) -> State:
        """Of the fight it has only the players' view, and what its own character may do."""
        table = self._table
        name, offered = player_acts.seat_of(table, visitor, view), self._of_rules()
        may_act = name is not None and table.record.players_act
        verbs = table.engine.rules.actions_of(table.session.fight[name].sheet) if name and may_act else {}
        is_free = view["in_round"] and not view["question"]
        return {
            "fight": view | {"combatants": [_without_notes(each) for each in view["combatants"]]},
            "me": name,
            "asks_for": next((each for each, by in table.record.seat_requests.items() if by == visitor.device), None),
            "absent": None if name else self._absent(visitor),
            "characters": [
                {"name": each, "taken": each in table.record.seats} for each in player_acts.characters(view)
            ],
            "sheet": self._once(("sheet", name), lambda: self._own_sheet(name)) if name else [],
            "may_act": may_act,
            "real_dice": may_act and name in table.real_rollers(),
            "acting": self._acting(name, "players") if name and may_act and is_free else None,
            "forms": {verb: _form(verb, action, offered["players_fields"][verb]) for verb, action in verbs.items()},
            "rules": offered["handout"],
        }

    def _own_sheet(self, name: str) -> list[SheetSection]:
        return [section for section in self._table.session.sheet(name) if section["key"] not in _GMS_KEYS]

    def _absent(self, visitor: Visitor) -> str | None:
        """The seat's character, if it is hidden or has left. Its own player knows its name."""
        table = self._table
        heroes = (each.name for each in table.engine.lineup.everyone if each.sheet.role == "pc")
        return next((name for name in heroes if table.record.seats.get(name) == visitor.device), None)


def _without_notes(combatant: State) -> State:
    if "sheet" not in combatant:
        return combatant
    return combatant | {"sheet": {key: value for key, value in combatant["sheet"].items() if key not in _GMS_KEYS}}


def _form(verb: str, action: Action | None, fields: list[forms.Field]) -> State:
    return {
        "label": label_of(verb),
        "help": action.description if action else "",
        "target": action.target if action else "none",
        "fields": fields,
    }


def _what_rules_offer(rules: Rules) -> State:
    return {
        "forms": {
            verb: _form(verb, rules.actions.get(verb), forms.fields_of(rules, verb))
            for verb in (*rules.actions, "rest")
        },
        "players_fields": {verb: player_acts.own_fields(rules, verb) for verb in rules.actions},
        "handout": handout(rules),
    }
