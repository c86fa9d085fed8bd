"""Attacks and checks: their dice, the number to reach, where the bonus goes, and the degree that they come to."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount, Dice, dice_details, dice_of
from roundkeeper.dice.simplify import joined, summands
from roundkeeper.dice.tree import CountByFormula, DiceTerm, Node, paths_in, walk
from roundkeeper.engine.combat.checks import RESISTING, has_passed, make_check
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import MISS
from roundkeeper.engine.data.pools import added_up
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.marks import hookimpl
from roundkeeper.engine.state.core import engine_of
from roundkeeper.gameblock import formulas
from roundkeeper.gameblock.degrees import Degrees
from roundkeeper.gameblock.formulas import GameFormula, is_word, roots_in
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Sheet, Weapon, sheet_details

ALWAYS_HIT, PLAYERS_ONLY = "always hit", "players only"
# The purpose of the dice in `against`, where that is rolled.
AGAINST = "against"
_SKILLS_OF_WEAPONS = "skills of weapons"


class Rolls:
    """The hooks for a game's attacks and checks. They work once `compile` has run."""

    def __init__(self, block: FileValue) -> None:
        self._attacks = block.get("attacks", "rolled")
        self._is_under: bool = block.get("under", False)
        self.unneeded = ("attack_is_rolled",) if self._attacks == "rolled" else ()

    def compile(self, vocabulary: Vocabulary, block: FileValue) -> None:
        rules = vocabulary.rules
        self._values, self._counters, self._successes = rules.values, rules.counters, rules.degrees
        self._has_roll = bool(block["roll"])
        self._roll = roll = GameFormula(vocabulary, formulas.ROLL, block["roll"], "roll")
        self._against, self._defense = (
            GameFormula(vocabulary, setting, block[key], key) if block[key] else None
            for key, setting in (("against", formulas.AGAINST), ("defense", formulas.DEFENSE))
        )
        # `1d20 + skill + bonus` is what a tally does by itself, and that is quicker and explains itself better.
        parts = list(summands(roll.tree))
        added = [word for word in ("skill", "bonus") for sign, part in parts if sign > 0 and is_word(part, word)]
        rest = [(sign, part) for sign, part in parts if sign < 0 or not any(is_word(part, word) for word in added)]
        left = {root for _, part in rest for root in roots_in(part)}
        self._builds_dice = "bonus" in left or added.count("bonus") > 1
        self._place = "dice" if roll.counts_dice_by_bonus else "roll"
        self._die = dice_of(joined(rest)) if added.count("skill") == 1 and not left and roll.names_dice else None
        # In a game where low is good, an attack's number is the attacker's own affair, whoever's sheet it reads.
        self._is_targets_own = self._defense is not None and not self._is_under
        of_attacks = None if self._is_targets_own else self._defense or self._against
        self._counts_successes = not self._is_under and _counts_successes(roll.tree)
        self._attacks_bonus_is_on_number = self._is_on_number(of_attacks)
        is_bare = self._is_under and "bonus" not in roll.reads
        has_own = bool(block["check_degrees"])
        setting = formulas.DEGREE_OF_AN_ATTACK if has_own else formulas.DEGREE
        self._of_attacks = self._of_checks = Degrees(
            vocabulary, setting, block["degrees"], roll.tree, is_bare, self._is_under
        )
        if has_own:
            self._of_checks = Degrees(
                vocabulary, formulas.DEGREE_OF_A_CHECK, block["check_degrees"], roll.tree, is_bare, self._is_under
            )
        self._attacks_use_skill = any("skill" in each.reads for each in (roll, of_attacks, self._of_attacks) if each)
        self._degrees_read_more = not self._of_attacks.reads.isdisjoint(("skill", "bonus"))
        self._usual_skills: Names[GameFormula] = Names()
        # Many skills share a formula.
        compiled: dict[object, GameFormula] = {}
        for name, written in block["skills"].items():
            if written.value not in compiled:
                compiled[written.value] = GameFormula(vocabulary, formulas.USUAL_SKILL, written, "skills")
                if any(
                    fold(fact.path[1]) == "skills" for fact in paths_in(compiled[written.value].tree) if fact.path[1:]
                ):
                    written.error("a skill cannot follow from a skill; read a value, as in self.str")
            self._usual_skills[name] = compiled[written.value]
            rules.ruleset.skills.add(name)
        self._check_whole(block)

    def _check_whole(self, block: FileValue) -> None:
        if self._attacks == ALWAYS_HIT:
            if block["defense"]:
                block["defense"].key().warn("every attack hits in this game, so `defense` does nothing; remove it")
        elif not block["roll"]:
            block["roll"].error("a game needs its `roll`, such as `roll: 1d20 + skill`, or `attacks: always hit`")
        elif not (self._against or self._defense or block["defense"].dropped) and _needs_number(self._of_attacks):
            example = "against: skill" if self._is_under else "against: 10"
            block["against"].error(f"a game needs the number that its rolls must reach, such as `{example}`")
        if self._is_under and not self._builds_dice and self._die is not None:
            block["roll"].warn("low is good in this game, so adding skill makes the skilled worse; put it in `against`")

    def _is_on_number(self, number: GameFormula | None) -> bool:
        """Whether the bonus goes on this number, and not on the roll's total."""
        return (number is not None and "bonus" in number.reads) or (self._is_under and "bonus" not in self._roll.reads)

    def _number(
        self, formula: GameFormula, fight: Fight, me: Combatant, attack: Attack | None, skill: Amount, bonus: Amount
    ) -> Amount:
        number: Amount = formula.value(fight, me, attack, skill, bonus)
        is_left_over = bonus and "bonus" not in formula.reads and self._is_on_number(formula)
        return added_up(number, bonus) if is_left_over else number

    def _start(
        self,
        fight: Fight,
        tally: Tally,
        skill: str,
        rating: Amount,
        is_on_number: bool,
        set_number: Callable[[], None] | None = None,
    ) -> None:
        """Start the game's roll. `set_number` is called whenever the bonus changes."""
        me, formula = tally.subject, self._roll
        tally.under = self._is_under
        is_in_dice = self._builds_dice or (is_on_number and "bonus" in formula.reads)
        if self._die is not None and not is_in_dice:
            tally.start(rating, skill, self._die, skill)
        else:
            tally.start(_thrown_if_any(formula.value(fight, me, None, rating, 0)), skill, None, skill)
            tally.base = rating
        if not (is_in_dice or is_on_number):
            return

        def build(bonus: Amount) -> Amount | None:
            if set_number is not None:
                set_number()
            if not is_in_dice:
                return None
            return _thrown_if_any(formula.value(fight, me, None, rating, bonus))

        tally.place_bonus(build, self._place if is_in_dice else "number")

    @hookimpl
    def untrained_skill(self, fight: Fight, subject: Combatant, skill: str) -> Amount:
        if usual := self._usual_skills.get(skill):
            rating: Amount = usual.value(fight, subject, None, 0, 0)
            return rating
        if name := self._values.spelling(skill):
            return sheet_details(subject.sheet).values[name]
        held: int = subject.counters.get(self._counters.spelling(skill) or "", 0)
        return held

    @hookimpl
    def needs_skill(self, sheet: Sheet, skill: str) -> bool:
        is_rolled = self._attacks == "rolled" or (self._attacks == PLAYERS_ONLY and sheet.role == "pc")
        has_one_anyway = skill in self._usual_skills or skill in self._values or skill in self._counters
        return is_rolled and self._attacks_use_skill and not has_one_anyway

    @hookimpl
    def attack_is_rolled(self, fight: Fight, attack: Attack) -> bool:
        return self._attacks == PLAYERS_ONLY and attack.attacker.sheet.role == "pc"

    @hookimpl
    def attack_roll(self, fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
        known = subject.sheet.derived.get(_SKILLS_OF_WEAPONS)
        skill, rating = (known and known.get(attack.weapon)) or _skill_of(fight, subject, attack.weapon)
        self._start(fight, tally, skill, rating, self._attacks_bonus_is_on_number)

    @hookimpl
    def defense(self, fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
        if attack is None:
            return
        formula, skill, roll = self._defense or self._against, attack.defend_with, attack.roll
        if skill and not self._is_under and not (self._defense and "skill" in self._defense.reads):
            self._start(fight, tally, skill, fight.skill(subject, skill), False)
            if self._counts_successes and formula is not None:
                # A defense that finds few successes must not leave the target easier to hit than none at all.
                me = subject if formula is self._defense else attack.attacker
                if type(usual := formula.value(fight, me, attack, roll.base, 0)) is int:
                    tally.at_least(usual, "the usual number")
        elif formula is None:
            return
        elif self._is_targets_own:
            self._start_targets_own(fight, formula, attack, tally)
        else:
            me = subject if formula is self._defense else attack.attacker
            bonus = roll.bonus if self._attacks_bonus_is_on_number else 0
            tally.start(self._number(formula, fight, me, attack, roll.base, bonus), "")
            if self._is_under:
                # What helps the defense lowers the number.
                def lowered(by: Amount) -> Amount:
                    if "bonus" in formula.reads and "bonus" not in self._roll.reads:
                        return self._number(formula, fight, me, attack, roll.base, added_up(bonus, by * -1))
                    return added_up(self._number(formula, fight, me, attack, roll.base, bonus), by * -1)

                tally.place_bonus(lowered, "number")
            if engine_of(fight).log is not None:
                whose = {"skill": attack.attacker, "attacker": attack.attacker, "self": me, "target": subject}
                tally.keep_number_secret(*(who for root, who in whose.items() if root in formula.reads))

    def _start_targets_own(self, fight: Fight, formula: GameFormula, attack: Attack, tally: Tally) -> None:
        me = tally.subject
        skill = attack.defend_with or attack.weapon.skill if "skill" in formula.reads else None
        rating = fight.skill(me, skill) if skill else 0
        tally.start(_thrown_if_any(formula.value(fight, me, attack, rating, 0)), skill or "", None, skill)
        if "bonus" in formula.reads:
            place = "dice" if formula.counts_dice_by_bonus else "roll"
            tally.place_bonus(lambda bonus: _thrown_if_any(formula.value(fight, me, attack, rating, bonus)), place)
        if engine_of(fight).log is not None:
            whose = {"skill": me, "self": me, "target": me, "attacker": attack.attacker}
            tally.keep_number_secret(*(who for root, who in whose.items() if root in formula.reads))

    @hookimpl
    def attack_hits(self, fight: Fight, attack: Attack) -> bool:
        roll, defense = attack.roll, attack.defense
        assert defense is not None
        bonus = roll.bonus if self._degrees_read_more else 0
        degree = self._of_attacks.of(
            fight, attack.attacker, attack, roll, attack.margin, defense.total, roll.base, bonus
        )
        if (self._is_under and attack.defend_with and self._successes[degree] and self._wards_off(fight, attack)) or (
            self._counts_successes and roll.total <= 0 and self._successes[degree] and self._is_opposed(attack)
        ):
            degree = MISS
        attack.degree = degree
        return self._successes[degree]

    def _is_opposed(self, attack: Attack) -> bool:
        return bool(attack.defend_with or (self._defense and _counts_successes(self._defense.tree)))

    def _wards_off(self, fight: Fight, attack: Attack) -> bool:
        """Where low is good, a target who defends with a skill rolls against its own number for the better margin."""
        if self._against is None or not attack.target.standing:
            return False
        parry = make_check(fight, attack.target, str(attack.defend_with), None, None)
        passes = has_passed(fight, parry)
        if passes and parry.margin < attack.margin:
            fight.note(f"The attack has the better margin, and gets past {attack.target.name}.", attack.target)
        return passes and parry.margin >= attack.margin

    @hookimpl
    def check(self, fight: Fight, subject: Combatant, tally: Tally) -> None:
        if not self._has_roll:
            raise Refused("this game has no checks; give its `game` a `roll`", about=(), for_players="nobody rolls")
        skill, formula, opposing = str(tally.skill), self._against, tally.opposing
        rating, given = fight.skill(subject, skill), tally.against
        # Where the number comes from the sheet, two who oppose each other compare their margins.
        is_personal = formula is not None and (self._is_under or not formula.reads.isdisjoint(("skill", "self")))
        is_opposed = opposing is not None or tally.kind == RESISTING
        if (not is_personal) if is_opposed else given is not None:
            formula = None
        elif formula is None and not _needs_number(self._of_checks):
            given = tally.against = 0
        head_start = opposing.margin if opposing is not None and not self._is_under else 0
        context, bonus, terms_counted = Context(fight, subject), 0, 0

        def whole(amount: Amount, source: str) -> int:
            return amount if type(amount) is int else context.engine.round_off(context.settled(amount, source))

        is_on_number = self._is_on_number(formula)
        if formula is not None:
            given = tally.against = head_start + whole(formula.value(fight, subject, None, rating, 0), AGAINST)
            tally.keep_number_secret(*([subject] if not formula.reads.isdisjoint(("skill", "self")) else []))

        def set_number() -> None:
            # A check's number is no tally, so dice that are added to it are rolled as they come.
            nonlocal bonus, terms_counted
            terms = tally_details(tally).terms
            bonus += sum(whole(amount, source) for how, amount, source in terms[terms_counted:] if how == "add")
            terms_counted = len(terms)
            if formula is not None and "bonus" in formula.reads:
                tally.against = head_start + whole(formula.value(fight, subject, None, rating, bonus), AGAINST)
            elif given is not None:
                tally.against = given + bonus

        self._start(fight, tally, skill, rating, is_on_number, set_number if is_on_number else None)

    @hookimpl
    def check_passes(self, fight: Fight, tally: Tally) -> bool:
        number, is_opposed = tally.against or 0, tally.opposing is not None
        margin = number - tally.total if self._is_under else tally.total - number
        degree = self._of_checks.of(fight, tally.subject, None, tally, margin, number, tally.base, tally.bonus)
        if is_opposed and self._successes[degree] != (wins := tally.margin > 0):
            degree = self._of_checks.plain if wins else MISS
        tally.degree = degree
        return self._successes[degree]

    def defense_in_words(self, fight: Fight, subject: Combatant) -> str:
        """What attacks on the subject must reach before any rule, if its own sheet is enough to tell."""
        formula = self._defense
        if formula is None or self._attacks == ALWAYS_HIT or formula.reads - {"bonus"} != {"self"}:
            return ""
        return str(formula.value(fight, subject, None, 0, 0)).replace("+", " + ")


def _counts_successes(formula: Node) -> bool:
    terms = (each.term if isinstance(each, CountByFormula) else each for each in walk(formula))
    return any(each.kind == "cs" for term in terms if isinstance(term, DiceTerm) for each in term.modifiers)


def _needs_number(degrees: Degrees) -> bool:
    return not degrees.reads.isdisjoint(("margin", "against"))


def _skill_of(fight: Fight, subject: Combatant, weapon: Weapon) -> tuple[str, Amount]:
    """A skill of the weapon's own name comes first. One that the sheet lacks may be a counter, and is not kept."""
    skills: Names[Amount] = subject.sheet.skills
    skill = skills.spelling(weapon.name) or skills.spelling(weapon.skill) or weapon.skill
    found = skill, fight.skill(subject, skill)
    if skill in skills:
        subject.sheet.derived.setdefault(_SKILLS_OF_WEAPONS, {})[weapon] = found
    return found


def _thrown_if_any(amount: Amount) -> Amount:
    return amount if type(amount) is int else _without_empty_pool(amount)


@lru_cache(maxsize=4096)
def _without_empty_pool(amount: Amount) -> Amount:
    """A pool of no dice is a plain number, so that nobody is asked to throw it."""
    if not isinstance(amount, Dice) or any(term.count for term in dice_details(amount).terms):
        return amount
    if any(isinstance(each, CountByFormula) for each in walk(dice_details(amount).tree)):
        return amount
    return amount.roll(faces=()).total
