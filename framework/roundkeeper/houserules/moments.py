"""The moments at which rules fire: one record for each, with what is known by then and what it is called."""

from __future__ import annotations

from typing import Literal, NamedTuple

# What an attack makes known, in order. A fact names the stage that it needs.
_STAGES = (
    "attacker", "target", "weapon", "attack", "attack begun", "attack rolled", "defense", "defense rolled", "hit",
    "damage", "damage rolled", "armor", "armor rolled", "damage_taken rolled", "landed",
)  # fmt: skip
_IN_AN_ATTACK = {
    "attacker": "attack.attacker",
    "target": "attack.target",
    "weapon": "attack.weapon",
    "attack": "attack.roll",
    "defense": "attack.defense",
    "damage": "attack.damage.roll",
}


class Moment(NamedTuple):
    """A point in the fight at which rules are looked at, or another place where a formula can stand."""

    name: str
    # What the menus call it, whose moment it is, and how a rule's sentence begins. See `Person.fills`.
    label: str = ""
    owner: str = ""
    words: str = ""
    help: str = ""
    knows: tuple[str, ...] = ()
    # The purpose of its tally, if it has one. Its hook then takes the attack and the tally, and otherwise `arguments`.
    builds: str | None = None
    arguments: tuple[str, ...] = ()
    comes_to: Literal["anyone", "the living", "the able", "a hit"] = "anyone"
    # A defense can be rolled in advance, and damage can come from a rule, so those moments may have no attack.
    always_attacks: bool = False
    # Where the damage roll is found, if not in the attack. It is empty where there may be none, as after a miss.
    damage_path: str | None = None
    # A plugin's moment has no hook of its own. Its rules run in `before_roll` and `after_roll`.
    is_a_plugins: bool = False

    def sure_path(self, root: str) -> str:
        """The attribute of every context of this moment that is the root, or nothing where the root may be absent."""
        if root in ("self", "roll", self.builds):
            return "me" if root == "self" else "tally"
        if root == "damage" and self.damage_path is not None:
            return self.damage_path
        return _IN_AN_ATTACK.get(root, "") if self.always_attacks else ""

    def has(self, stage: str, after_roll: bool = False) -> bool:
        if self.name == "skill_roll":
            return any(moment.has(stage, after_roll) for moment in SKILL_MOMENTS)
        if self.builds and stage in ("roll", "roll rolled", f"{self.builds} rolled"):
            return after_roll or stage == "roll"
        return not stage or stage in self.knows


def _up_to(stage: str) -> tuple[str, ...]:
    return _STAGES[: _STAGES.index(stage) + 1]


# In the order of the menus.
# fmt: off
MOMENTS = {moment.name: moment for moment in (
    Moment("attack_roll", "on an attack roll", "the attacker", "on {whose} attack roll",
           "Once for an attack, however many it aims at.", _up_to("attack begun"), "attack", always_attacks=True),
    Moment("defense", "on a defense", "the target", "on {whose} defense",
           "For the number to beat, whether or not it is rolled.", _up_to("defense"), "defense"),
    Moment("attack_result", "once an attack has hit or missed", "the attacker", "once {whose} attack has hit or missed",
           "Before any damage is rolled.", _up_to("hit"), arguments=("attack",), always_attacks=True),
    Moment("damage_roll", "on a damage roll", "the attacker", "on {whose} damage roll",
           "For each target that was hit, before armor.", _up_to("damage"), "damage", comes_to="a hit",
           always_attacks=True),
    Moment("extra_damage", "on a hit's extra damage", "the attacker", "on {whose} extra damage",
           "For each part that a weapon's `plus` or a rule has added to a hit.", _up_to("damage rolled"),
           "extra_damage", comes_to="a hit", always_attacks=True),
    Moment("armor", "on armor", "the target", "on {whose} armor against a hit",
           "For flat armor, or for a roll to soak damage.", _up_to("armor"), "armor", comes_to="a hit"),
    Moment("damage_taken", "on damage that gets through", "the target", "on the damage that gets through to {whom}",
           "After armor, and for a rule's damage.", _up_to("armor rolled"), "damage_taken", comes_to="a hit",
           damage_path="tally.damage.roll"),
    Moment("after_damage", "after damage lands", "the one who was hurt", "after {who} [takes|take] damage",
           "Only for damage above 0.", _STAGES, arguments=("attack", "damage"), comes_to="a hit",
           damage_path="damage.roll"),
    Moment("defeated", "when damage puts someone out", "the one who fell", "when damage puts {whom} out of the fight",
           "A rule here can overrule that.", _STAGES, arguments=("attack", "damage"), comes_to="a hit",
           damage_path="damage.roll"),
    Moment("goes_down", "when someone goes down or leaves", "the one who went down",
           "when {who} [goes|go] down or [leaves|leave] the fight", "For any cause: damage, a ruling or a condition."),
    Moment("arrives", "when a wave arrives", "each who arrives", "when {who} [arrives|arrive]",
           "For those whose sheets have `arrives`, before they act.", comes_to="the living"),
    Moment("condition_starts", "when a condition starts", "the one who has it", "when {who} [gets|get] a condition",
           "It has landed on someone who did not have it.", ("condition",), arguments=("condition",),
           comes_to="the living"),
    Moment("condition_ends", "when a condition ends", "the one who had it", "when one of {whose} conditions ends",
           "It has run out or been cleared, other than by a rest.", ("condition",), arguments=("condition",),
           comes_to="the living"),
    Moment("targeted", "when attacked", "the target", "when {who} [is|are] attacked",
           "Before the attack is rolled.", _up_to("attack"), arguments=("attack",), always_attacks=True),
    Moment("after_attack", "after an attack", "the attacker", "after {whose} attack", "For each target, hit or missed.",
           _up_to("damage_taken rolled"), arguments=("attack",), always_attacks=True, damage_path=""),
    Moment("round_start", "as a round starts", "everyone who is not dead, in turn", "as a round starts",
           comes_to="the living"),
    Moment("round_end", "as a round ends", "everyone who is not dead, in turn", "as a round ends",
           comes_to="the living"),
    Moment("turn_start", "as a turn starts", "the one who acts", "as {whose} turn starts", comes_to="the able"),
    Moment("turn_end", "as a turn ends", "the one who acted", "as {whose} turn ends", comes_to="the able"),
    Moment("turn_lost", "on a lost turn", "the one who could not act", "when {who} [loses|lose] a turn",
           "As for the stunned or the surprised.", comes_to="the living"),
    Moment("move", "before a step out of a zone", "the one who moves", "when {who} [is|are] about to leave a zone",
           "For each zone of a move or a dash. A rule here can refuse it.", ("move",), arguments=("to",),
           comes_to="the able"),
    Moment("enter", "after arriving in a zone", "the one who arrived", "when {who} [enters|enter] a zone",
           "By a move, a push or any other way."),
    Moment("initiative", "on initiative", "the one who rolls", "on {whose} initiative",
           knows=("initiative",), builds="initiative", comes_to="the able"),
    Moment("action", "before any step", "the one who acts", "when {who} [is|are] about to act",
           "A rule here can only refuse the step.", ("action", *_up_to("weapon")), arguments=("action",)),
    Moment("check", "on a skill check", "the one who rolls", "on {whose} skill check",
           knows=("check",), builds="check"),
    Moment("skill_roll", "on any skill roll", "the one who rolls", "on any skill roll that {who} [makes|make]",
           "Attacks, defenses, checks and healing.", builds="skill"),
    Moment("healing", "on healing", "the patient", "on healing that {who} [receives|receive]",
           knows=("target", "healing"), builds="healing"),
    Moment("after_healing", "after healing lands", "the patient", "after {who} [is|are] healed",
           knows=("target", "healing", "healing rolled", "healed"), arguments=("healing",)),
    Moment("before_rest", "before a rest", "each who is about to rest", "before {who} [rests|rest]",
           "Nothing has healed yet.", ("rest",), arguments=("hours", "care"), comes_to="the living"),
    Moment("rest", "after a rest", "each who rests", "after {who} [rests|rest]",
           knows=("rest",), arguments=("hours", "care"), comes_to="the living"),
)}
# fmt: on
SKILL_MOMENTS = tuple(MOMENTS[name] for name in ("attack_roll", "defense", "check", "healing"))

# Formulas and effects stand in five other places, which messages call by these names.
IN_AN_ACTION = Moment("an action", knows=("action", "target"))
IN_A_PLAN = Moment("a plan", knows=("target",))
IN_A_QUESTION = Moment("a question")
IN_A_RULING = Moment("a ruling")
IN_A_WEAPON = Moment("a weapon's damage", knows=_up_to("hit"), always_attacks=True)


def path_in_an_attack(root: str) -> str:
    """The attribute of a context that is the root whenever the context has an attack, if there is one."""
    return "" if root in ("defense", "damage") else _IN_AN_ATTACK.get(root, "")


def plugins_moment(name: str, description: str) -> Moment:
    """Its roll may be made at any point of an attack, or with none; what is not there by then skips the trigger."""
    roll = name.replace("_", " ")
    return Moment(
        name,
        f"on {roll}",
        "the one who rolls",
        f"on {{whose}} {roll}",
        description,
        _STAGES[:-2],
        name,
        is_a_plugins=True,
    )


def where(moment: Moment) -> str:
    return f"at {moment.name}" if moment.label else f"in {moment.name}"
