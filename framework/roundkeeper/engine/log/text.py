"""Events as the lines of a log."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from roundkeeper.common.names import counted
from roundkeeper.common.terminal import one_line
from roundkeeper.engine.log import events as e
from roundkeeper.engine.log.roll_records import term_text

_TWO_THROWS = dict.fromkeys(("x2kh1", "x2best", "x2best_low"), "advantage") | dict.fromkeys(
    ("x2kl1", "x2worst", "x2worst_low"), "disadvantage"
)


class Line(NamedTuple):
    """One line of a log. `tone` is heading, plain, quiet, hit, harm, help or fall, and `depth` is its indent."""

    tone: str
    depth: int
    text: str

    def __str__(self) -> str:
        return "  " * self.depth + one_line(self.text)


def narrate(events: Iterable[e.Event | Line], explain: bool = False) -> Iterator[Line]:
    """Word events as the lines of a log. Any lines among them are passed on as they are."""
    reported = worded = None
    for event in events:
        if isinstance(event, Line):
            yield event
            continue
        if isinstance(event, e.ResultWorded):
            worded = event
            continue
        words, worded = worded.text if worded and worded.who == getattr(event, "who", None) else "", None
        if isinstance(event, e.Healed) and event.roll == reported:
            # A roll against a number has just been told, with its outcome.
            if event.amount:
                yield Line("help", 2, f"{_healing_text(event)}.")
            continue
        reported = event.roll if isinstance(event, e.Rolled) else None
        yield from _told(event, explain, words)
        if explain:
            for label, roll in _rolls(event):
                yield Line("quiet", 3, f"{label}: {roll.text}")


def _told(event: e.Event, explain: bool, words: str) -> Iterator[Line]:
    match event:
        case e.RoundStarted():
            yield Line("heading", 0, f"Round {event.round}")
        case e.OrderSet() if event.rolls:
            totals = {roll.who: f" {roll.total}" if roll.is_told else "" for roll in event.rolls}
            yield Line("quiet", 1, "Initiative: " + ", ".join(name + totals.get(name, " 0") for name in event.order))
        case e.RoundEnded():
            yield Line("quiet", 1, f"End of round {event.round}.")
        case e.Attacked():
            has_pools = event.attack.pool or event.defense.pool
            yield Line("hit" if event.hit else "plain", 1, _attack_text(event, words))
            if has_pools and not explain:
                told = (roll for roll in (event.attack, event.defense) if roll.is_told)
                yield Line("quiet", 2, " against ".join(map(_working, told)))
        case e.Damaged():
            yield Line("harm" if event.taken.total else "plain", 2, _damage_text(event))
        case e.Healed():
            rolled = event.roll.total != event.amount or len(event.roll.terms) > 1
            rolled_text = f"{_total(event.roll, pool_is_told=False)}; " if rolled else ""
            yield Line("help", 2, f"{_from(event.source)}{rolled_text}{_healing_text(event)}.")
        case e.Rolled():
            outcome = f", {event.outcome}{_because(_on_the_number(event.roll))}" if event.outcome else ""
            yield Line("plain", 1, f"{event.who} rolls {event.source}: {words or _total(event.roll)}{outcome}.")
            if not explain and any(_is_in_pool(term, event.roll) for term in event.roll.terms):
                yield Line("quiet", 2, str(event.roll.pool))
        case e.HealthChanged():
            yield Line("plain", 2, f"{event.who}: {event.before} -> {event.after}")
        case e.StatusChanged():
            becomes = {"active": "is back in the fight", "unconscious": "falls unconscious", "dead": "dies"}
            tone = "help" if event.status == "active" else "fall"
            yield Line(tone, 2, f"{event.who} {becomes[event.status]}{_because(event.source)}.")
        case e.ConditionChanged():
            yield Line("plain", 2, f"{event.who} {_condition_text(event)}{_because(event.source)}.")
        case e.CounterChanged():
            change = (
                f"{'gains' if event.change > 0 else 'spends'} {abs(event.change)} {event.counter.replace('_', ' ')}"
            )
            yield Line("plain", 2, f"{event.who} {change} and has {event.value}{_because(event.source)}.")
        case e.UsesChanged():
            left = f"{event.left} of {event.uses}" if event.left <= event.uses else str(event.left)
            yield Line(
                "plain", 2, f"{event.who}'s {event.name.replace('_', ' ')}: {left} left{_because(event.source)}."
            )
        case e.RuleConsidered() if explain:
            outcome = "fires" if event.fired else f"does not fire: {event.reason}"
            yield Line("quiet", 3, f"{event.rule} ({event.moment}, {event.who}) {outcome}")
        case e.TacticConsidered() if explain:
            outcome = ("follows" if event.taken else "passes over") + f" '{event.tactic}'"
            yield Line("quiet", 1, f"{event.who} {outcome}" + (f": {event.reason}" if event.reason else ""))
        case e.Noted():
            yield Line("plain", 1, event.text)
        case e.GmNoted():
            yield Line("quiet", 1, f"Secret: {event.text}") if event.secret else Line("plain", 1, f"Note: {event.text}")
        case e.SheetChanged():
            yield Line("plain", 1, f"{event.who}'s sheet changes: {event.changes}.")
        case e.Renumbered():
            yield Line("plain", 1, f"{event.was} is now called {event.who}.")
        case e.VisibilityChanged():
            yield Line("plain", 1, f"{event.who} is {'hidden' if event.hidden else 'revealed'}.")


def _attack_text(event: e.Attacked, words: str) -> str:
    attack, defense = event.attack, event.defense
    whom = event.target + (f" with {event.weapon}" if event.weapon else "")
    degree = (event.degree or "").replace("_", " ")
    if not (words or attack.is_told):
        return f"{event.who} {'hits' if event.hit else 'misses'} {whom}."
    # Where no other line says why the defense was not rolled, this one does.
    why = "" if attack.pool or defense.pool or defense.dice else defense.terms[0].source
    numbers = words or _total(attack) + (f" against {_total(defense, remark=why)}" if defense.is_told else "")
    remarks = "; ".join(filter(None, (degree, _on_the_number(attack), _on_the_number(defense, " for the defense"))))
    return f"{event.who} attacks {whom}: {numbers}, a {'hit' if event.hit else 'miss'}{_because(remarks)}."


def _on_the_number(roll: e.RollRecord, whose: str = "") -> str:
    return ", ".join(_change(term) + whose for term in roll.terms if term.operation == "add_to_number")


def _change(term: e.TermRecord) -> str:
    return f"{term_text(term).replace('+ ', '+').replace('- ', '-')} {term.source}"


def _rolls(event: e.Event) -> list[tuple[str, e.RollRecord]]:
    match event:
        case e.OrderSet():
            return [(roll.who, roll) for roll in event.rolls]
        case e.Attacked():
            return [each for each in (("attack", event.attack), ("defense", event.defense)) if each[1].is_told]
        case e.Damaged():
            armor = [("armor", event.armor)] if event.armor and _counts(event.armor) else []
            taken = [("taken", event.taken)] if len(event.taken.terms) > 1 else []
            return [("damage", event.damage), *armor, *taken]
        case e.Healed() | e.Rolled():
            return [(event.roll.purpose, event.roll)]
    return []


def _working(roll: e.RollRecord) -> str:
    return roll.pool or roll.text


def _counts(armor: e.RollRecord) -> bool:
    return bool(armor.total or armor.dice or len(armor.terms) > 1)


def _total(roll: e.RollRecord, pool_is_told: bool = True, remark: str = "") -> str:
    """The total, with the terms that changed it. Those of a pool are left out if the pool gets a line of its own."""
    changes = [
        _change(term)
        for term in roll.terms
        if term.operation not in ("base", "transform", "reroll", "add_to_number")
        and not (pool_is_told and _is_in_pool(term, roll))
        and not _is_an_idle_floor(term, roll)
    ]
    changes += [
        _two_throws(term) for term in roll.terms if term.operation == "transform" and term.amount in _TWO_THROWS
    ]
    changes += [f"{term.source} set aside {term.amount}" for term in roll.terms if term.operation == "reroll"]
    details = ", ".join(filter(None, (remark, *changes)))
    return f"{roll.total} ({details})" if details else str(roll.total)


def _two_throws(term: e.TermRecord) -> str:
    word = _TWO_THROWS[term.amount]
    return word if term.source.lower() in (word, "") else f"{word} from {term.source}"


def _is_an_idle_floor(term: e.TermRecord, roll: e.RollRecord) -> bool:
    return term.operation == "at_least" and term.amount.isdecimal() and roll.total > int(term.amount)


def _is_in_pool(term: e.TermRecord, roll: e.RollRecord) -> bool:
    return term.operation == "add" and f"{term_text(term)} ({term.source})" in (roll.pool or "")


def _healing_text(event: e.Healed) -> str:
    return f"{event.who} {'will heal' if event.pending else 'heals'} {event.amount}"


def pool_of(roll: e.RollRecord, terms: Sequence[e.TermRecord]) -> str | None:
    """How the roll's pool of die codes came about, as far as these of its terms tell. The first is its base."""
    codes = [f"{term_text(term)} ({term.source})" for term in terms if _is_in_pool(term, roll)]
    return roll.pool and " ".join([terms[0].source, terms[0].amount, *codes])


def damage_rolled(event: e.Damaged) -> Line:
    """The line for a blow, without what came of it."""
    return Line("harm", 2, f"{_damage_roll_text(event)} against {event.who}.")


def _damage_roll_text(event: e.Damaged) -> str:
    text = f"{_total(event.damage, pool_is_told=False)} damage {event.damage.explosions}".rstrip()
    return text if event.armor and event.damage.purpose == "damage" else f"{_from(event.source)}{text}"


def _damage_text(event: e.Damaged) -> str:
    text = _damage_roll_text(event)
    if event.armor and _counts(event.armor):
        text += f", less {_total(event.armor, pool_is_told=False)} for {'soak' if event.armor.pool else 'armor'}"
    if not event.taken.total and len(event.taken.terms) == 1:
        return f"{text}: {event.who} is unhurt."
    return f"{text}: {event.who} {'will take' if event.pending else 'takes'} {_total(event.taken)}."


def _condition_text(event: e.ConditionChanged) -> str:
    if not event.given:
        return f"{'will no longer be' if event.pending else 'is no longer'} {event.condition}"
    lasting = {None: "", 0: " for the rest of the round"}.get(event.rounds)
    if lasting is None:
        lasting = f" for {counted(event.rounds or 0, 'round')}"
    return f"{'will be' if event.pending else 'is now'} {event.condition}{lasting}"


def _from(source: str) -> str:
    return f"{source}: " if source else ""


def _because(source: str | None) -> str:
    return f" ({source})" if source else ""
