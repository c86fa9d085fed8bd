"""A small d20 game: hit points, a fixed armor class, initiative rolled once, advantage and critical hits."""

from collections.abc import Sequence

from roundkeeper import (
    Attack,
    Combatant,
    Damage,
    Declaration,
    Dice,
    Entry,
    Fact,
    Fight,
    Healing,
    Refused,
    Ruleset,
    Sheet,
    Tally,
    hookimpl,
)

D20 = Dice("1d20")


def whole_number(description: str, minimum: int = 0) -> dict[str, object]:
    return {"type": "integer", "minimum": minimum, "description": description}


@hookimpl
def declare() -> Declaration:
    return Declaration(
        game="d20",
        options={
            "unarmored": whole_number("The armor class of a sheet that gives none."),
            "critical_on": whole_number("The lowest face of the d20 that is a critical hit.", minimum=2),
            "check_target": whole_number("What a check must reach when its step gives no `against`."),
            "rest_heals": whole_number("Hit points regained for each day of rest; twice that with care."),
        },
        sheet={
            "hit_points": whole_number("Hit points at the start of the fight."),
            "max_hit_points": whole_number("The most that healing can restore; by default `hit_points`.", minimum=1),
            "armor_class": whole_number("What an attack must reach to hit."),
        },
        attack={
            "advantage": {"type": "boolean", "description": "Roll two d20 and keep the higher."},
            "disadvantage": {"type": "boolean", "description": "Roll two d20 and keep the lower."},
        },
        facts=[
            Fact("hit_points", lambda fight, who: who.state["hit_points"], "Hit points left."),
            Fact("max_hit_points", lambda fight, who: who.sheet.derived["max_hit_points"], "Hit points when unhurt."),
            Fact("armor_class", lambda fight, who: who.sheet.derived["armor_class"], "Armor class, as on the sheet."),
        ],
    )


@hookimpl
def read_sheet(ruleset: Ruleset, sheet: Sheet, entry: Entry) -> None:
    if entry["hit_points"]:
        sheet.has_health = True
    elif sheet.has_health:
        entry["hit_points"].error("this sheet needs its hit points, as in `hit_points: 12`")
        return
    points = sheet.state["hit_points"] = entry.get("hit_points", 1)
    most = sheet.derived["max_hit_points"] = entry.get("max_hit_points", max(1, points))
    sheet.derived["armor_class"] = entry.get("armor_class", ruleset.options["unarmored"])
    if points > most:
        entry["hit_points"].error(f"{points} is more than max_hit_points, which is {most}")
    if entry["armor"] and not entry["armor_class"]:
        entry["armor"].warn("`armor` is taken off each blow's damage; did you mean `armor_class`?")
    if points == 0 and sheet.status == "active":
        sheet.status = fallen(sheet)


@hookimpl
def write_sheet(subject: Combatant) -> dict[str, int]:
    return {"hit_points": subject.state["hit_points"], "max_hit_points": subject.sheet.derived["max_hit_points"]}


@hookimpl
def initiative(fight: Fight, subject: Combatant, tally: Tally) -> None:
    start_d20(fight, tally, "Initiative")


@hookimpl
def turn_order(fight: Fight, able: Sequence[Combatant]) -> list[Combatant]:
    """Each rolls in its first round, latecomers too, and keeps that number."""
    for combatant in able:
        if "initiative" not in combatant.state:
            combatant.state["initiative"] = fight.roll(Tally("initiative", combatant))
    return sorted(able, key=lambda combatant: -combatant.state["initiative"])


@hookimpl
def check_turn(fight: Fight, subject: Combatant) -> None:
    if subject.actions_left and fight.next and fight.next is not subject:
        raise Refused(f"it is {fight.next.name}'s turn, not {subject.name}'s", about=[fight.next, subject])


@hookimpl
def check(fight: Fight, tally: Tally) -> None:
    assert tally.skill is not None
    start_d20(fight, tally, tally.skill)
    if tally.against is None:
        tally.against = fight.ruleset.options["check_target"]


@hookimpl
def attack_roll(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    start_d20(fight, tally, attack.weapon.skill)
    # A step can ask for either. House rules grant them with the conditions `advantaged` and `disadvantaged`.
    better, worse = (attack.fields.get(edge, subject.has(f"{edge}d")) for edge in ("advantage", "disadvantage"))
    if better and not worse:
        tally.transform("Advantage", times=2, modifiers="kh1", base_only=True)
    if worse and not better:
        tally.transform("Disadvantage", times=2, modifiers="kl1", base_only=True)


@hookimpl
def defense(subject: Combatant, tally: Tally) -> None:
    tally.start(subject.sheet.derived["armor_class"], "Armor class")
    tally.keep_number_secret(subject)


@hookimpl
def attack_hits(fight: Fight, attack: Attack) -> bool:
    return is_critical(fight, attack) or (attack.natural != 1 and attack.margin >= 0)


@hookimpl
def damage_roll(fight: Fight, attack: Attack, tally: Tally) -> None:
    if is_critical(fight, attack):
        tally.transform("Critical hit", times=2)


@hookimpl
def land(subject: Combatant, damage: Sequence[Damage], healing: Sequence[Healing]) -> str:
    points = subject.state["hit_points"]
    for blow in damage:
        blow.overkill = max(0, blow.taken - points)
        points = max(0, points - blow.taken)
    for cure in healing:
        cure.gained = min(cure.amount, subject.sheet.derived["max_hit_points"] - points)
        points += cure.gained
    subject.state["hit_points"] = points
    if points == 0:
        return fallen(subject.sheet)
    return "active" if healing else subject.status


@hookimpl
def status_decreed(subject: Combatant) -> None:
    if subject.status == "active":
        subject.state["hit_points"] = max(1, subject.state["hit_points"])


@hookimpl
def rest(fight: Fight, subject: Combatant, days: int, care: bool) -> None:
    # Whatever comes after a rest is a new fight.
    subject.state.pop("initiative", None)
    if not days or subject.state["hit_points"] == subject.sheet.derived["max_hit_points"]:
        return
    tally = Tally("healing", subject)
    tally.kind = "rest"
    tally.start(days * fight.ruleset.options["rest_heals"] * (2 if care else 1), "Rest")
    fight.roll(tally)
    fight.heal(subject, tally, "Rest")


@hookimpl
def health(subject: Combatant) -> tuple[float, str]:
    points = subject.state["hit_points"]
    return points, f"{points}/{subject.sheet.derived['max_hit_points']} hp"


@hookimpl
def visible_health(subject: Combatant) -> str:
    points, most = subject.state["hit_points"], subject.sheet.derived["max_hit_points"]
    return "down" if points <= 0 else "unhurt" if points == most else "hurt" if 2 * points >= most else "badly hurt"


@hookimpl
def status_columns(subject: Combatant) -> dict[str, str]:
    return {"AC": str(subject.sheet.derived["armor_class"]), "Initiative": str(subject.state.get("initiative", ""))}


def start_d20(fight: Fight, tally: Tally, skill: str) -> None:
    tally.start(fight.skill(tally.subject, skill), skill, die=D20, skill=skill)


def is_critical(fight: Fight, attack: Attack) -> bool:
    lowest: int = fight.ruleset.options["critical_on"]
    return attack.natural >= lowest


def fallen(sheet: Sheet) -> str:
    return "dead" if sheet.role == "minor" else "unconscious"
