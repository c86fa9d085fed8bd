"""Every hook. An implementation takes whichever of the arguments it needs, by name."""

# mypy: disable-error-code="empty-body"

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pluggy

from roundkeeper.engine.hooks.marks import PROJECT

if TYPE_CHECKING:
    from roundkeeper.dice.dice import Amount
    from roundkeeper.engine.data.combatant import Combatant
    from roundkeeper.engine.data.declaration import Declaration
    from roundkeeper.engine.data.records import Attack, Damage, Healing, Step
    from roundkeeper.engine.data.ruleset import Ruleset
    from roundkeeper.engine.data.tally import Tally
    from roundkeeper.engine.fight import Fight
    from roundkeeper.model.entry import Entry
    from roundkeeper.model.sheets import Sheet
    from roundkeeper.model.zones import Zone

hookspec = pluggy.HookspecMarker(PROJECT)

# Loading


@hookspec
def declare(layers: Sequence[Entry]) -> Declaration:
    """Say what the plugin adds: options, sheet fields, actions, facts and tactics. `layers` are not yet checked."""


@hookspec
def read_ruleset(ruleset: Ruleset, entry: Entry) -> None:
    """Check the merged ruleset beyond its schema, and keep what follows from it in `ruleset.derived`."""


@hookspec
def read_sheet(ruleset: Ruleset, sheet: Sheet, entry: Entry) -> None:
    """Check a sheet beyond its schema, and put its starting values in `sheet.state`."""


@hookspec
def write_sheet(fight: Fight, subject: Combatant) -> Mapping[str, Any]:
    """The sheet fields that carry a combatant's present state into the next encounter."""


@hookspec(firstresult=True)
def import_sheets(
    ruleset: Ruleset, entry: Entry, text: str, warn: Callable[[int, str], None]
) -> Mapping[str, Mapping[str, Any]] | None:
    """The sheets in pasted text, by name. `warn` takes a line's number and says what was left out of it."""


# The moments of a round, which house rules share


@hookspec
def round_start(fight: Fight, subject: Combatant) -> None:
    """A round has opened; once for each combatant who is not dead."""


@hookspec
def round_end(fight: Fight, subject: Combatant) -> None:
    """A round is closing and what is pending has not landed; once for each combatant who is not dead."""


@hookspec
def turn_start(fight: Fight, subject: Combatant) -> None:
    """The subject is about to take an action."""


@hookspec
def turn_end(fight: Fight, subject: Combatant) -> None:
    """The subject has taken an action."""


@hookspec
def turn_lost(fight: Fight, subject: Combatant) -> None:
    """The subject is alive, and its turn has gone by without an action because it had none that it could take."""


@hookspec
def move(fight: Fight, subject: Combatant, to: Zone) -> None:
    """The subject is about to step out of its zone, in a move or a dash. Raise `Refused` to forbid it."""


@hookspec
def enter(fight: Fight, subject: Combatant) -> None:
    """The subject has arrived in a zone, however it came there."""


@hookspec
def targeted(fight: Fight, subject: Combatant, attack: Attack) -> None:
    """An attack on the subject is about to be rolled."""


@hookspec
def after_attack(fight: Fight, subject: Combatant, attack: Attack) -> None:
    """The subject's attack on one target is over: a miss, or a hit with its damage, which may be 0."""


@hookspec
def before_rest(fight: Fight, subject: Combatant, hours: int, care: bool) -> None:
    """The subject is about to rest for so many hours in all."""


@hookspec
def after_rest(fight: Fight, subject: Combatant, hours: int, care: bool) -> None:
    """The subject has rested for so many hours in all."""


@hookspec
def action(fight: Fight, subject: Combatant, action: Step) -> None:
    """Before any step by a combatant. Raise `Refused` to forbid it."""


@hookspec
def attack_result(fight: Fight, subject: Combatant, attack: Attack) -> None:
    """Hit or miss is known for one target. Set `attack.hit` to overrule it."""


@hookspec
def after_damage(fight: Fight, subject: Combatant, attack: Attack | None, damage: Damage) -> None:
    """Damage above 0 has landed on the subject."""


@hookspec
def defeated(fight: Fight, subject: Combatant, attack: Attack | None, damage: Damage) -> None:
    """Damage has put the subject out. `fight.set_status` replaces the game's own decree."""


@hookspec
def goes_down(fight: Fight, subject: Combatant) -> None:
    """The subject has stopped standing, for any cause: damage, a ruling, a condition that is `out`, or leaving."""


@hookspec
def arrives(fight: Fight, subject: Combatant) -> None:
    """The subject, whose sheet has `arrives`, has just joined the fight."""


@hookspec(firstresult=True)
def side_result(fight: Fight, side: str) -> tuple[str, str] | None:
    """A goal in Python: "win" or "lose" and why, such as ("lose", "their nerve has broken"), or None.

    It is asked between rounds, any number of times, so it must change nothing and roll no dice.
    """


@hookspec
def condition_starts(fight: Fight, subject: Combatant, condition: str) -> None:
    """The subject has been given a condition that it did not have. It is not called for the dead."""


@hookspec
def condition_ends(fight: Fight, subject: Combatant, condition: str) -> None:
    """The subject's condition has run out or been cleared. It is not called for the dead, or during a rest."""


@hookspec
def after_healing(fight: Fight, subject: Combatant, healing: Healing) -> None:
    """Healing has landed on the subject."""


# The moments that build a tally


@hookspec
def initiative(fight: Fight, subject: Combatant, attack: None, tally: Tally) -> None:
    """Build the subject's initiative."""


@hookspec
def check(fight: Fight, subject: Combatant, attack: None, tally: Tally) -> None:
    """Build a plain check of `tally.skill`. The game fills in `tally.against` where the step gave none."""


@hookspec
def attack_roll(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    """Build the attacker's roll, once however many the targets."""


@hookspec
def defense(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Build the target's number, rolled or not. There is no attack behind a defense rolled in advance."""


@hookspec
def damage_roll(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    """Build the attacker's damage against one target that was hit. It starts from the weapon's dice."""


@hookspec
def extra_damage(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    """Build a further part of a hit's damage, from a weapon's `plus` or a rule. The tally's `kind` is its type."""


@hookspec
def armor(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Build what the target takes off the damage. It starts from the sheet's armor."""


@hookspec
def damage_taken(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Build what the target suffers. It starts from damage less armor."""


@hookspec
def healing(fight: Fight, subject: Combatant, attack: None, tally: Tally) -> None:
    """Build the points healed or the healing roll; `tally.kind` says which sort. The subject is the patient."""


@hookspec
def before_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Any tally has all its terms, the GM's too, and is about to be rolled."""


@hookspec
def after_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Any tally's dice have been seen. It can still be added to."""


# What a game decides. Where the first result counts, the latest plugin is asked first.


@hookspec(firstresult=True)
def defers_effects(ruleset: Ruleset) -> bool | None:
    """Whether damage, healing and conditions wait for the round's end. By default they land at once."""


@hookspec(firstresult=True)
def turn_order(fight: Fight, able: Sequence[Combatant]) -> Sequence[Combatant] | None:
    """This round's order of those who can act. By default everyone rolls initiative, and ties keep the listed order."""


@hookspec(firstresult=True)
def next_turn(fight: Fight) -> Combatant | None:
    """Whose turn it is. By default it is the first in order of those with an action left who have taken fewest."""


@hookspec
def check_turn(fight: Fight, subject: Combatant, action: Step) -> None:
    """Raise `Refused` if the subject may not take an action now. A forced step skips this."""


@hookspec(firstresult=True)
def actions_in_a_turn(fight: Fight, subject: Combatant) -> int | None:
    """How many actions the subject has this round, one after another in a single turn. With 0 it has no turn."""


@hookspec(firstresult=True)
def attack_is_rolled(fight: Fight, attack: Attack) -> bool | None:
    """Whether the attack has a roll and a defense. One that has not, hits."""


@hookspec(firstresult=True)
def attack_hits(fight: Fight, attack: Attack) -> bool | None:
    """Whether the attack hits. By default it does when its total reaches the defense's."""


@hookspec(firstresult=True)
def check_passes(fight: Fight, tally: Tally) -> bool | None:
    """Whether a check passes. By default it does when it reaches `tally.against`, or beats it if it is opposed."""


@hookspec(firstresult=True)
def word_result(fight: Fight, attack: Attack | None, tally: Tally) -> str | None:
    """The log's words for the numbers of an attack, or of a roll that stands by itself, such as "43 against 70"."""


@hookspec
def actions_changed(fight: Fight, subject: Combatant, change: int) -> None:
    """A rule has given the subject more actions for this round, or fewer."""


@hookspec(firstresult=True)
def land(fight: Fight, subject: Combatant, damage: Sequence[Damage], healing: Sequence[Healing]) -> str | None:
    """Change the subject's health by all that lands on it together, and return its status."""


@hookspec
def status_decreed(fight: Fight, subject: Combatant) -> None:
    """A rule or the GM has set the subject's status: bring its health into line."""


@hookspec
def rest(fight: Fight, subject: Combatant, days: int, care: bool) -> None:
    """The subject rests for some days, with or without medical care."""


@hookspec(firstresult=True)
def untrained_skill(fight: Fight, subject: Combatant, skill: str) -> Amount | None:
    """The value of a skill that the sheet lacks. By default it is 0."""


@hookspec(firstresult=True)
def needs_skill(sheet: Sheet, skill: str) -> bool | None:
    """Whether to warn that a sheet lacks the skill of one of its weapons. By default it is warned of."""


@hookspec(firstresult=True)
def health(fight: Fight, subject: Combatant) -> tuple[float, str] | None:
    """How well the subject is: a number that is lower for the weaker, and words for the log and the table."""


@hookspec(firstresult=True)
def visible_health(fight: Fight, subject: Combatant) -> str | None:
    """How well the subject looks to players of another side, in a word or two that give no number away."""


@hookspec(firstresult=True)
def health_steps(fight: Fight, subject: Combatant) -> tuple[int, int] | None:
    """How many steps of health anyone can see that the subject has left, and of how many. Pages draw them as a bar."""


@hookspec
def status_columns(fight: Fight, subject: Combatant) -> Mapping[str, str]:
    """Further cells for the subject's row of the status table, by heading."""


# What players decide. Each gives the answers by name, the usual one first, and must change nothing.


@hookspec(firstresult=True)
def opening_choices(fight: Fight, subject: Combatant) -> tuple[str, Mapping[str, tuple[str, Step]]] | None:
    """A question that the subject has yet to answer before anyone acts, and each answer's words and free step."""


@hookspec(firstresult=True)
def defense_choices(
    fight: Fight, subject: Combatant, attack: Attack
) -> Mapping[str, tuple[str, Mapping[str, Any]]] | None:
    """The ways in which the subject can meet this attack: each one's words, and the attack's fields that it sets."""


# Tactics


@hookspec
def plan_round(fight: Fight, subject: Combatant) -> Iterable[Step] | None:
    """Steps for an automatic combatant before anyone acts, best first. It takes the first that is legal."""


@hookspec
def plan_turn(fight: Fight, subject: Combatant) -> Iterable[Step] | None:
    """Steps that an automatic combatant prefers to attacking, best first. It takes the first that is legal."""
