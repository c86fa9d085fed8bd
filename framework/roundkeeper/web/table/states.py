"""All that each kind of page is sent, as plain data."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.catalog import FIRST_FIGHT
from roundkeeper.files.rules.rulebook import handout
from roundkeeper.model.sheets import sheet_details, weapon_details
from roundkeeper.session import label_of
from roundkeeper.web import forms
from roundkeeper.web.access.invitations import Invitations
from roundkeeper.web.answers import findings_shown
from roundkeeper.web.home import bin, folder, related_files
from roundkeeper.web.page_states import ActionForm, Actor, EmptyPage, FightPage, GmPage, HealthBar, HomePage, PlayerPage
from roundkeeper.web.table import player_messages
from roundkeeper.web.table.belongings import belongings
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Visitor

T = TypeVar("T")

# These sections of a hero's sheet may tell of someone who is hidden.
_GMS_KEYS = ("notes", "player_notes", "tactics", "givers")
# A question ends with the terminal's way to answer it. On a page the buttons stand for that.
_TYPED_ANSWERS = re.compile(r" \(y/N\)$| \(1\) .*$", re.DOTALL)
# Health may be in several parts, as in "0/4 guard, 9/12 body".
_PART_OF_HEALTH = re.compile(r"(-?\d+)\s*(?:/|of)\s*(\d+)")


class _Offered(NamedTuple):
    """What the pages show of one set of rules."""

    rules: Rules
    forms: dict[str, ActionForm]
    players_fields: dict[str, list[forms.Field]]
    handout: list[dict[str, str]]


class States:
    """The maker of each page's state. What several pages share is worked out once for each version of the table."""

    def __init__(self, table: Table, invitations: Invitations) -> None:
        self._table = table
        self._invitations = invitations
        self._version = -1
        self._known: dict[Hashable, Any] = {}
        self._offered: _Offered | None = None

    def of(self, visitor: Visitor) -> HomePage | GmPage | PlayerPage | EmptyPage:
        if visitor.page == "home":
            return self._home()
        if visitor.page == "play" and visitor.key != self._table.memory.players_key:
            return EmptyPage(expired=True)
        if visitor.page in ("bench", "dice") or not self._table.is_open:
            return EmptyPage()
        self._table.pass_on_preferences()
        return self._gm(visitor) if visitor.page == "table" else self._player(visitor)

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        if self._version != self._table.version:
            self._version, self._known = self._table.version, {}
        if key not in self._known:
            self._known[key] = work()
        known: T = self._known[key]
        return known

    def _of_rules(self) -> _Offered:
        rules, offered = self._table.engine.rules, self._offered
        # A newcomer may bring verbs of its own.
        if offered is None or rules is not offered.rules or len(rules.actions) != len(offered.players_fields):
            verbs = (*rules.actions, "rest")
            self._offered = offered = _Offered(
                rules,
                {verb: _form(verb, rules.actions.get(verb), forms.fields_of(rules, verb)) for verb in verbs},
                {verb: player_messages.own_fields(rules, verb) for verb in rules.actions},
                handout(rules),
            )
        return offered

    def _home(self) -> HomePage:
        table, own = self._table, folder.own_files()
        return {
            "folder": table.launch.folder.name,
            "files": own,
            "cut_at": folder.MOST_FILES if len(own) == folder.MOST_FILES else None,
            "bin": bin.contents(),
            "shipped": sorted(related_files.samples(), key=lambda file: file["reference"] != FIRST_FIGHT),
            "bases": related_files.bases(),
            "now": table.session.view(latest=0) if table.is_open else None,
        }

    def _fight(self, visitor: Visitor, viewer: str) -> FightPage:
        table, length = self._table, visitor.log_length
        view = self._once((viewer, length), lambda: table.session.view(viewer, latest=length + 1))
        asked = table.asked if view["question"] else None
        stamp = visitor.sees((view, asked))
        return {
            "fight": view | {"log": view["log"][-length:]},
            "health_bars": {each["name"]: _health_bar(each) for each in view["combatants"]},
            "question_text": _TYPED_ANSWERS.sub("", view["question"]["text"]) if view["question"] else "",
            "earlier": len(view["log"]) > length,
            # The table's count of questions takes in those that the players never saw.
            "asked": asked if viewer == "gm" else asked and stamp,
            "stamp": stamp,
            "opening": self._once((viewer, "opening"), lambda: table.session.opening(viewer)),
            "rules": self._of_rules().handout,
        }

    def _gm(self, visitor: Visitor) -> GmPage:
        table, page = self._table, self._fight(visitor, "gm")
        view = page["fight"]
        names = [each["name"] for each in view["combatants"]]
        actor = visitor.actor if visitor.actor in names else view["next"]
        if actor is None and not view["in_round"] and not view["over"]:
            actor = next((each["name"] for each in view["combatants"] if each["standing"]), None)
        not_away = {*names, *(name for wave in view["waves"] for name in wave["names"])}
        return {
            **page,
            "acting": self._once((actor, "gm"), lambda: self._actor(actor, "gm"))
            if actor and not view["question"]
            else None,
            "forms": self._of_rules().forms,
            "menus": self._once("menus", table.session.menus),
            "away": [each.name for each in table.engine.lineup.everyone if each.name not in not_away],
            "odds": table.odds.shown(table.session.version),
            "warnings": findings_shown(table.warnings),
            "standing": {name: table.memory.standing[name] for name in names if table.memory.standing.get(name)},
            "real_dice": table.real_rollers(),
            "real_dice_for_others": table.others_throw_real_dice,
            "players": {
                "act": table.memory.players_act,
                "seated": [name for name in names if name in table.memory.seats],
                "asked_for": [name for name in names if name in table.memory.seat_requests],
                "lan": self._invitations.is_lan,
            },
        }

    def _actor(self, name: str, viewer: str) -> Actor:
        session = self._table.session
        actor = session.fight[name]
        own = sheet_details(actor.sheet).own_rules
        return {
            "name": name,
            "skills": list(actor.sheet.skills),
            "own_actions": [each.action.name for each in own.actions.values()] if own else [],
            "left": {thing: uses_left(actor, limit) for thing, limit in sheet_details(actor.sheet).limits.items()},
            "weapons": [
                {"name": each.name, "area": weapon_details(each).most_targets != 1} for each in actor.sheet.weapons
            ],
            "options": session.options(name, viewer),
        }

    def _player(self, visitor: Visitor) -> PlayerPage:
        """Of the fight it has only the players' view, and its own character's sheet and actions."""
        table, page = self._table, self._fight(visitor, "players")
        view, memory, fields = page["fight"], table.memory, self._of_rules().players_fields
        name = player_messages.seat_of(table, visitor, view)
        may_act = name is not None and memory.players_act
        verbs = table.engine.rules.actions_of(table.session.fight[name].sheet) if name and may_act else {}
        is_free = may_act and not view["question"]
        sheet = self._once((name, "sheet"), lambda: table.session.sheet(name)) if name else []
        return {
            **page,
            # No phone needs another hero's sheet.
            "fight": view
            | {"combatants": [each | {"sheet": {}} if "sheet" in each else each for each in view["combatants"]]},
            "me": name,
            "asks_for": next((each for each, by in memory.seat_requests.items() if by == visitor.device), None),
            "absent": None if name else self._absent(visitor),
            "characters": [{"name": each, "taken": each in memory.seats} for each in player_messages.characters(view)],
            "sheet": [section for section in sheet if section["key"] not in _GMS_KEYS],
            "belongings": belongings(table, name) if name and may_act else None,
            "may_act": may_act,
            "may_cancel": may_act and player_messages.may_cancel(table, name),
            "standing": {name: memory.standing.get(name, {})} if name else {},
            "optional_rules": table.optional_rules(name) if name else [],
            "real_dice": may_act and name in table.real_rollers(),
            "acting": self._once((name, "players"), lambda: self._actor(name, "players")) if name and is_free else None,
            "forms": {verb: _form(verb, action, fields[verb]) for verb, action in verbs.items()},
        }

    def _absent(self, visitor: Visitor) -> str | None:
        """The seat's character, if it is hidden or has left. Its own player knows its name."""
        table = self._table
        heroes = (each.name for each in table.engine.lineup.everyone if each.sheet.role == "pc")
        return next((name for name in heroes if table.memory.seats.get(name) == visitor.device), None)


def _health_bar(who: Mapping[str, Any]) -> HealthBar | None:
    parts = _PART_OF_HEALTH.findall(who["health"])
    left, full = (sum(int(part[at]) for part in parts) for at in (0, 1))
    if full:
        now, after = (100 * max(0, min(full, each)) / full for each in (left, left - max(0, who.get("pending", 0))))
        return {"text": f"{left}/{full}", "now": now, "after": after}
    if not who["health_steps"]:
        return None
    left, steps = who["health_steps"]
    return {"text": who["health"], "now": 100 * left / steps, "after": 100 * left / steps, "steps": steps}


def _form(verb: str, action: Action | None, fields: list[forms.Field]) -> ActionForm:
    return {
        "label": label_of(verb),
        "help": action.description if action else "",
        "target": action.target if action else "none",
        "fields": fields,
    }
